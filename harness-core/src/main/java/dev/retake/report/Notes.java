package dev.retake.report;

import static java.util.stream.Collectors.joining;

import dev.retake.stats.ArmSummary;
import dev.retake.stats.Comparison;
import dev.retake.stats.Incidents;
import dev.retake.stats.Summary;
import dev.retake.trial.PlannedArm;
import dev.retake.trial.Stop;
import dev.retake.trial.Strategy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToLongFunction;

/** What a reader must know before trusting the figures. */
final class Notes {
  private static final int REASONS_SHOWN = 3;

  private Notes() {}

  static List<String> of(Summary summary) {
    List<String> notes = new ArrayList<>(summary.plan().notes());
    if (summary.arms().stream().anyMatch(CountsOnly::applies)) {
      notes.add(CountsOnly.WHY);
    }
    long errors = total(summary, ArmSummary::errors);
    if (errors > 0) {
      notes.add(
          "Errors, which are not scored, ended "
              + Figures.count(errors, "trial")
              + ": "
              + commonest(summary, Incidents::errors)
              + ".");
    }
    long missing = total(summary, ArmSummary::missing);
    if (missing > 0) {
      notes.add("Not run to the end: " + Figures.count(missing, "trial") + ".");
    }
    long threw =
        total(
            summary,
            arm -> arm.incidents().threw().values().stream().mapToLong(Long::longValue).sum());
    if (threw > 0) {
      notes.add(
          "The agent threw, which fails a round, in "
              + Figures.count(threw, "trial")
              + ": "
              + commonest(summary, Incidents::threw)
              + ".");
    }
    long unusable = total(summary, arm -> arm.incidents().unusableReflections());
    if (unusable > 0) {
      notes.add(
          "For want of a usable reflection, "
              + Figures.count(unusable, "round")
              + " went on with raw feedback.");
    }
    for (Stop stop : List.of(Stop.SECONDS, Stop.MONEY, Stop.TOKENS, Stop.CALLS, Stop.ANSWERS)) {
      long stopped = total(summary, arm -> arm.stops().getOrDefault(stop, 0L));
      if (stopped > 0) {
        notes.add(
            "Stopped early (" + stop.reason() + "): " + Figures.count(stopped, "trial") + ".");
      }
    }
    if (summary.spent().unansweredCalls() > 0) {
      notes.add(
          Figures.count(summary.spent().unansweredCalls(), "call")
              + " failed or were cut off without reporting usage; any charge for them is not in the"
              + " cost.");
    }
    summary.comparisons().forEach(comparison -> notes.addAll(unlike(summary, comparison)));
    if (!summary.plan().finalCheck()
        && summary.arms().stream()
            .anyMatch(arm -> arm.plan().rounds() > 1 && arm.plan().strategy() != null)) {
      notes.add(
          "Feedback came from the scoring check, so later rounds could aim at it. A finalCheck"
              + " scores them apart.");
    }
    return notes.stream().map(Figures::plain).toList();
  }

  /** The lower of two different round limits. That {@code single} has one round is its point. */
  static OptionalInt lowerLimit(PlannedArm one, PlannedArm other) {
    int lower = Math.min(one.rounds(), other.rounds());
    boolean single = one.strategy() == Strategy.SINGLE || other.strategy() == Strategy.SINGLE;
    return single || lower == 0 || one.rounds() == other.rounds()
        ? OptionalInt.empty()
        : OptionalInt.of(lower);
  }

  private static List<String> unlike(Summary summary, Comparison comparison) {
    ArmSummary arm = summary.arm(comparison.arm());
    ArmSummary against = summary.arm(comparison.against());
    List<String> notes = new ArrayList<>();
    lowerLimit(arm.plan(), against.plan())
        .ifPresent(
            lower ->
                notes.add(
                    "The arms had different round limits: %s %d, %s %d. Compare them with --rounds %d."
                        .formatted(
                            against.name(),
                            against.plan().rounds(),
                            arm.name(),
                            arm.plan().rounds(),
                            lower)));
    if (comparison.tasks() < Math.max(arm.tasks(), against.tasks())
        || arm.epochs() != against.epochs()) {
      notes.add(
          "%s and %s are compared on the %s and %s that both scored."
              .formatted(
                  arm.name(),
                  against.name(),
                  Figures.count(comparison.tasks(), "task"),
                  Figures.count(Math.min(arm.epochs(), against.epochs()), "epoch")));
    }
    return notes;
  }

  private static long total(Summary summary, ToLongFunction<ArmSummary> count) {
    return summary.arms().stream().mapToLong(count).sum();
  }

  private static String commonest(Summary summary, Function<Incidents, Map<String, Long>> kind) {
    Map<String, Long> all = new TreeMap<>();
    summary
        .arms()
        .forEach(
            arm ->
                kind.apply(arm.incidents())
                    .forEach((reason, count) -> all.merge(reason, count, Long::sum)));
    return all.entrySet().stream()
        .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
        .limit(REASONS_SHOWN)
        .map(each -> each.getKey() + " (" + each.getValue() + ")")
        .collect(joining("; ", "", all.size() > REASONS_SHOWN ? "; and others" : ""));
  }
}
