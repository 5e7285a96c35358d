package dev.retake.report;

import dev.retake.stats.ArmSummary;
import dev.retake.stats.Comparison;
import dev.retake.stats.Summary;
import dev.retake.trial.PlannedArm;
import dev.retake.trial.Strategy;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The sentence that closes a report. Reflection is only credited against plain retrying. */
final class Conclusion {
  private final Summary summary;
  private final List<ArmSummary> arms;

  private Conclusion(Summary summary, List<ArmSummary> arms) {
    this.summary = summary;
    this.arms = arms;
  }

  /** One line for each run. Runs of one arm each are taken for the arms of one comparison. */
  static List<Headline> of(Summary summary) {
    Map<String, List<ArmSummary>> runs =
        summary.arms().stream()
            .collect(
                Collectors.groupingBy(
                    arm -> arm.plan().run(), LinkedHashMap::new, Collectors.toList()));
    int count = summary.arms().size();
    if (runs.size() == 1
        || (runs.size() == count && summary.comparisons().size() == count * (count - 1) / 2)) {
      return List.of(new Conclusion(summary, summary.arms()).sentence());
    }
    return runs.entrySet().stream()
        .map(run -> new Conclusion(summary, run.getValue()).sentence().inRun(run.getKey()))
        .toList();
  }

  private Headline sentence() {
    long scored = arms.stream().mapToLong(ArmSummary::trials).sum();
    long lacking = arms.stream().mapToLong(arm -> arm.errors() + arm.missing()).sum();
    if (!arms.stream().allMatch(ArmSummary::complete)) {
      return open(
          "",
          "it is incomplete, with %d of %s scored."
              .formatted(scored, Figures.count(scored + lacking, "trial")));
    }
    if (arms.stream().allMatch(CountsOnly::applies)) {
      return new Headline(
          "",
          Tone.PLAIN,
          "No verdict",
          "this report has only the counts of " + Figures.count(scored, "trial") + ".");
    }
    for (ArmSummary reflect : with(Strategy.REFLECT)) {
      for (ArmSummary retry : with(Strategy.RETRY)) {
        Optional<Comparison> comparison = summary.comparison(reflect.name(), retry.name());
        if (reflect.plan().harness() == retry.plan().harness()
            && comparison.isPresent()
            && SummaryNotes.lowerLimit(reflect.plan(), retry.plan()).isEmpty()) {
          return aboutReflection(comparison.get());
        }
      }
    }
    ArmSummary first = arms.get(0);
    return arms.stream()
        .skip(1)
        .flatMap(arm -> summary.comparison(arm.name(), first.name()).stream())
        .min(Comparator.comparingDouble(Comparison::adjustedP))
        .map(this::aboutArms)
        .orElseGet(() -> alone(first));
  }

  private List<ArmSummary> with(Strategy strategy) {
    return arms.stream().filter(arm -> arm.plan().strategy() == strategy).toList();
  }

  private static Headline aboutReflection(Comparison c) {
    if (c.better()) {
      return new Headline("", Tone.GOOD, "Reflection helps", gap(c) + price(c) + ".");
    }
    return c.worse()
        ? new Headline("", Tone.BAD, "Reflection hurts", gap(c) + ".")
        : open(" whether reflection helps", gap(c) + needed(c));
  }

  private Headline aboutArms(Comparison c) {
    PlannedArm arm = summary.arm(c.arm()).plan();
    PlannedArm against = summary.arm(c.against()).plan();
    if (SummaryNotes.lowerLimit(arm, against).isPresent()) {
      return open(" which arm is better, as their round limits differ", gap(c) + ".");
    }
    if ((arm.strategy() == Strategy.REFLECT && against.strategy() == Strategy.SINGLE)
        || (arm.strategy() == Strategy.SINGLE && against.strategy() == Strategy.REFLECT)) {
      return open(
          " whether reflection helps, as it has no retry arm to show what more tries alone give",
          gap(c) + ".");
    }
    if (c.better() || c.worse()) {
      String claim = c.arm() + (c.better() ? " is better than " : " is worse than ") + c.against();
      return new Headline("", Tone.of(c), claim, gap(c) + price(c) + ".");
    }
    return open(" " + c.arm() + " from " + c.against(), gap(c) + needed(c));
  }

  private static Headline open(String question, String grounds) {
    return new Headline("", Tone.OPEN, "This run can't tell" + question, grounds);
  }

  private static Headline alone(ArmSummary arm) {
    String claim =
        "%s solved %d of %s (95%% interval %s), with no other arm to compare it with."
            .formatted(
                arm.name(),
                arm.solved(),
                Figures.count(arm.trials(), "trial"),
                Figures.percentInterval(arm.successRate()));
    return new Headline("", Tone.PLAIN, claim, "");
  }

  private static String gap(Comparison c) {
    return "%s scored %s points against %s (95%% interval %s)"
        .formatted(
            c.arm(),
            Figures.points(c.difference().value()),
            c.against(),
            Figures.pointsInterval(c.difference()));
  }

  private static String price(Comparison c) {
    Double calls = c.callsPerExtraSolved();
    BigDecimal cost = c.costPerExtraSolvedUsd();
    if (calls == null) {
      return "";
    }
    boolean dearer = calls > 0 || (cost != null && cost.signum() > 0);
    return dearer
        ? ", at " + SummaryTables.extra(c) + " for each extra solved task"
        : ", with no more calls";
  }

  private static String needed(Comparison c) {
    return ", and it would take about %s to detect %s points."
        .formatted(
            Figures.count(c.needed().tasks(), "task"),
            Figures.decimal(c.needed().difference() * 100, 1));
  }
}
