package dev.retake.report;

import dev.retake.stats.ArmSummary;
import dev.retake.stats.Summary;
import java.util.List;
import java.util.function.Predicate;

/** Takes out of a summary the rates that a run which stops on its own results would bias. */
final class CountsOnly {
  static final String WHY =
      "A gate stops as soon as its trials settle the verdict, so they give no unbiased rate. These"
          + " are counts.";

  private CountsOnly() {}

  static boolean applies(ArmSummary arm) {
    return arm.trials() > 0 && arm.successRate() == null;
  }

  static boolean applies(Summary summary) {
    return summary.arms().stream().anyMatch(CountsOnly::applies)
        && summary.arms().stream().allMatch(arm -> arm.successRate() == null);
  }

  static Summary of(Summary summary, Predicate<ArmSummary> biased) {
    return new Summary(
        summary.plan(),
        summary.spent(),
        summary.arms().stream().map(arm -> biased.test(arm) ? of(arm) : arm).toList(),
        summary.comparisons().stream()
            .filter(
                c -> !biased.test(summary.arm(c.arm())) && !biased.test(summary.arm(c.against())))
            .toList());
  }

  private static ArmSummary of(ArmSummary arm) {
    return new ArmSummary(
        arm.plan(),
        arm.tasks(),
        arm.epochs(),
        arm.trials(),
        arm.solved(),
        arm.missing(),
        null,
        arm.rounds(),
        arm.bill(),
        arm.scoredSpend(),
        arm.latencyMs(),
        List.of(),
        List.of(),
        null,
        arm.stops(),
        arm.incidents());
  }
}
