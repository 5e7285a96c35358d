package dev.retake.stats;

import dev.retake.cost.Spend;
import dev.retake.trial.PlannedArm;
import dev.retake.trial.Stop;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The figures of one arm. Null is undefined or unknown.
 *
 * @param trials the scored trials
 * @param missing trials that were stopped or never begun
 * @param bill all its trials' calls, a shared first round included
 * @param scoredSpend the part of the bill that belongs to scored trials
 * @param passAtK the first entry is k = 1
 * @param stability null with fewer than two epochs
 */
public record ArmSummary(
    PlannedArm plan,
    int tasks,
    int epochs,
    long trials,
    long solved,
    long missing,
    @Nullable Estimate successRate,
    RoundCounts rounds,
    Bill bill,
    Spend scoredSpend,
    long latencyMs,
    List<Double> passAtK,
    List<Double> passPowerK,
    @Nullable Stability stability,
    Map<Stop, Long> stops,
    Incidents incidents) {

  private static final double ROUNDING = 1e-12;

  public String name() {
    return plan.name();
  }

  public long errors() {
    return incidents.errors().values().stream().mapToLong(Long::longValue).sum();
  }

  public boolean complete() {
    return trials > 0 && missing == 0 && errors() == 0;
  }

  /** Whether the observed success rate is at least this. With no scored trial, it is not. */
  public boolean reaches(double rate) {
    return successRate != null && successRate.value() >= rate - ROUNDING;
  }

  public @Nullable BigDecimal meanCostUsd() {
    return costPer(trials);
  }

  public @Nullable BigDecimal costPerSolvedUsd() {
    return costPer(solved);
  }

  public @Nullable Double meanLatencyMs() {
    return trials == 0 ? null : latencyMs / (double) trials;
  }

  private @Nullable BigDecimal costPer(long count) {
    BigDecimal cost = scoredSpend.costUsd();
    return cost == null || count == 0
        ? null
        : cost.divide(BigDecimal.valueOf(count), MathContext.DECIMAL64);
  }
}
