package dev.retake.junit;

import static java.util.stream.Collectors.joining;

import dev.retake.agent.Reflection;
import dev.retake.check.CheckResult;
import dev.retake.input.Text;
import dev.retake.report.Figures;
import dev.retake.stats.ArmSummary;
import dev.retake.stats.Comparison;
import dev.retake.stats.Estimate;
import dev.retake.trial.Gap;
import dev.retake.trial.Round;
import dev.retake.trial.Submission;
import dev.retake.trial.Trial;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Words the facts behind a failure. */
final class FailureText {
  private static final int LONGEST_LINE = 900;
  private static final int ERRORS_SHOWN = 3;

  private FailureText() {}

  /** Anyone's text as one line that is safe for a terminal. */
  static String line(String text) {
    return Figures.plain(Text.head(text.strip().replaceAll("\\s+", " "), LONGEST_LINE));
  }

  /** A trial, round by round. */
  static String of(Trial trial) {
    StringBuilder text = new StringBuilder(line(trial.id().toString()));
    for (Round round : trial.rounds()) {
      text.append(
          "\n  round %d %s, score %s"
              .formatted(
                  round.number(),
                  round.passed() ? "passed" : "failed",
                  Figures.decimal(round.score(), 2)));
      Reflection reflection = round.exchange().reflection();
      if (reflection != null) {
        text.append("\n    reflection: ")
            .append(line(reflection.rootCause() + " Fix: " + reflection.concreteFix()));
      }
      text.append("\n    answer: ").append(line(round.answer()));
      if (!round.feedback().isEmpty()) {
        text.append("\n    feedback: ").append(line(round.feedback()));
      }
    }
    Gap gap = trial.last().gap();
    if (gap != null) {
      text.append("\n  not scored: ").append(line(gap.reason()));
    }
    trial.submission().ifPresent(end -> text.append(ending(end)));
    return text.toString();
  }

  private static String ending(Submission end) {
    CheckResult scored = end.finalResult();
    return "\n  stopped: "
        + end.stop().reason()
        + (scored == null
            ? ""
            : "\n  final check "
                + (scored.passed() ? "passed" : "failed: " + line(scored.feedback())));
  }

  static String of(ArmSummary arm) {
    Estimate rate = arm.successRate();
    return "  solved %d of %d (%s, 95%% interval %s)\n  rounds to pass: %s\n  cost per trial: %s"
        .formatted(
            arm.solved(),
            arm.trials(),
            Figures.percent(rate == null ? null : rate.value()),
            Figures.percentInterval(rate),
            Figures.decimal(arm.rounds().meanRoundsToPass(), 2),
            Figures.money(arm.meanCostUsd()));
  }

  static String of(Comparison comparison) {
    boolean gains = comparison.difference().value() > 0;
    Comparison.Needed needed = comparison.needed();
    return "  %s points on %s (95%% interval %s), adjusted p %s\n  gained %d, lost %d"
            .formatted(
                Figures.points(comparison.difference().value()),
                Figures.count(comparison.tasks(), "task"),
                Figures.pointsInterval(comparison.difference()),
                Figures.p(comparison.adjustedP()),
                comparison.gained(),
                comparison.lost())
        + (gains
            ? "\n  cost per extra solved trial: "
                + Figures.money(comparison.costPerExtraSolvedUsd())
            : "")
        + (comparison.better() || comparison.worse()
            ? ""
            : "\n  about %s would detect %s points"
                .formatted(
                    Figures.count(needed.tasks(), "task"),
                    Figures.decimal(100 * needed.difference(), 1)));
  }

  /** How many trials were scored, and the commonest errors. */
  static String shortfall(List<ArmSummary> arms) {
    long scored = arms.stream().mapToLong(ArmSummary::trials).sum();
    long unscored = arms.stream().mapToLong(arm -> arm.missing() + arm.errors()).sum();
    return "only " + scored + " of " + (scored + unscored) + " trials were scored." + errors(arms);
  }

  private static String errors(List<ArmSummary> arms) {
    Map<String, Long> counts = new TreeMap<>();
    arms.forEach(
        arm ->
            arm.incidents()
                .errors()
                .forEach((reason, count) -> counts.merge(reason, count, Long::sum)));
    return counts.entrySet().stream()
        .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
        .limit(ERRORS_SHOWN)
        .map(
            error ->
                "\n  " + Figures.count(error.getValue(), "trial") + ": " + line(error.getKey()))
        .collect(joining());
  }
}
