package dev.retake.stats;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * One arm against another, paired on the tasks and epochs that both scored.
 *
 * @param adjustedP by Holm's method, over all comparisons of the report
 * @param gained tasks that {@code arm} solved more often
 * @param costPerExtraSolvedUsd the added cost of each added solved trial; null if there are none
 * @param needed how many tasks would settle it, if this run doesn't
 */
public record Comparison(
    String arm,
    String against,
    int tasks,
    Estimate difference,
    double p,
    double adjustedP,
    int gained,
    int lost,
    @Nullable BigDecimal costPerExtraSolvedUsd,
    @Nullable Double callsPerExtraSolved,
    Needed needed) {
  static final double SIGNIFICANT = 0.05;

  /** So many tasks would detect a difference of this size, four times in five. */
  public record Needed(long tasks, double difference) {}

  public boolean better() {
    return adjustedP < SIGNIFICANT && difference.value() > 0;
  }

  public boolean worse() {
    return adjustedP < SIGNIFICANT && difference.value() < 0;
  }

  Comparison adjusted(double value) {
    return new Comparison(
        arm,
        against,
        tasks,
        difference,
        p,
        value,
        gained,
        lost,
        costPerExtraSolvedUsd,
        callsPerExtraSolved,
        needed);
  }
}
