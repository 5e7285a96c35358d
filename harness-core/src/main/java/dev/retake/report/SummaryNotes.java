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
final class SummaryNotes {
  private static final int REASONS_SHOWN = 3;

  private final Summary summary;
  private final List<String> notes = new ArrayList<>();

  private SummaryNotes(Summary summary) {
    this.summary = summary;
  }

  static List<String> of(Summary summary) {
    return new SummaryNotes(summary).all();
  }

  private List<String> all() {
    notes.addAll(summary.plan().notes());
    if (summary.arms().stream().anyMatch(CountsOnly::applies)) {
      notes.add(CountsOnly.WHY);
    }
    incidents();
    summary.comparisons().forEach(this::unlikeArms);
    if (!summary.plan().finalCheck()
        && summary.arms().stream()
            .anyMatch(arm -> arm.plan().rounds() > 1 && arm.plan().strategy() != null)) {
      notes.add(
          "Feedback came from the scoring check, so later rounds could aim at it. A finalCheck"
              + " scores them apart.");
    }
    return notes.stream().map(Figures::plain).toList();
  }

  private void incidents() {
    byReason("Errors, which are not scored, ended %s: %s.", Incidents::errors);
    counted("Not run to the end: %s.", total(ArmSummary::missing), "trial");
    byReason("The agent threw, which fails a round, in %s: %s.", Incidents::threw);
    counted(
        "For want of a usable reflection, %s went on with raw feedback.",
        total(arm -> arm.incidents().unusableReflections()), "round");
    for (Stop stop : List.of(Stop.SECONDS, Stop.MONEY, Stop.TOKENS, Stop.CALLS, Stop.ANSWERS)) {
      long stopped = total(arm -> arm.stops().getOrDefault(stop, 0L));
      counted("Stopped early (" + stop.reason() + "): %s.", stopped, "trial");
    }
    counted(
        "%s failed or were cut off without reporting usage; any charge for them is not in the"
            + " cost.",
        summary.spent().unansweredCalls(), "call");
  }

  private void counted(String note, long count, String noun) {
    if (count > 0) {
      notes.add(note.formatted(Figures.count(count, noun)));
    }
  }

  private void byReason(String note, Function<Incidents, Map<String, Long>> kind) {
    Map<String, Long> trials = new TreeMap<>();
    for (ArmSummary arm : summary.arms()) {
      kind.apply(arm.incidents())
          .forEach((reason, count) -> trials.merge(reason, count, Long::sum));
    }
    long count = trials.values().stream().mapToLong(Long::longValue).sum();
    if (count > 0) {
      notes.add(note.formatted(Figures.count(count, "trial"), commonest(trials)));
    }
  }

  /** The lower of two different round limits. That {@code single} has one round is its point. */
  static OptionalInt lowerLimit(PlannedArm one, PlannedArm other) {
    int lower = Math.min(one.rounds(), other.rounds());
    boolean single = one.strategy() == Strategy.SINGLE || other.strategy() == Strategy.SINGLE;
    return single || lower == 0 || one.rounds() == other.rounds()
        ? OptionalInt.empty()
        : OptionalInt.of(lower);
  }

  private void unlikeArms(Comparison comparison) {
    ArmSummary arm = summary.arm(comparison.arm());
    ArmSummary against = summary.arm(comparison.against());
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
  }

  private long total(ToLongFunction<ArmSummary> count) {
    return summary.arms().stream().mapToLong(count).sum();
  }

  private static String commonest(Map<String, Long> all) {
    return all.entrySet().stream()
        .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
        .limit(REASONS_SHOWN)
        .map(each -> each.getKey() + " (" + each.getValue() + ")")
        .collect(joining("; ", "", all.size() > REASONS_SHOWN ? "; and others" : ""));
  }
}
