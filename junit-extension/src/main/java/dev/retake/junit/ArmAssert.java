package dev.retake.junit;

import dev.retake.report.Figures;
import dev.retake.stats.ArmSummary;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.assertj.core.api.AbstractAssert;

/**
 * Assertions on one arm's observed figures. An incomplete arm or an unknown figure fails them all.
 */
public final class ArmAssert extends AbstractAssert<ArmAssert, ArmSummary> {

  ArmAssert(ArmSummary arm) {
    super(arm, ArmAssert.class);
  }

  /** The rate runs from 0 to 1. */
  public ArmAssert hasSuccessRateAtLeast(double rate) {
    return expect(arm -> arm.reaches(rate), "solve at least " + Figures.percent(rate));
  }

  public ArmAssert hasMeanRoundsToPassAtMost(double rounds) {
    return expect(
        arm ->
            Optional.ofNullable(arm.rounds().meanRoundsToPass())
                .filter(mean -> mean <= rounds)
                .isPresent(),
        "pass in at most " + Figures.decimal(rounds, 2) + " rounds on average");
  }

  public ArmAssert costsPerTrialAtMost(double usd) {
    BigDecimal most = BigDecimal.valueOf(usd);
    return expect(
        arm ->
            Optional.ofNullable(arm.meanCostUsd())
                .filter(cost -> cost.compareTo(most) <= 0)
                .isPresent(),
        "cost at most " + Figures.money(most) + " a trial");
  }

  private ArmAssert expect(Predicate<ArmSummary> holds, String what) {
    isNotNull();
    if (!actual.complete()) {
      throw failure(
          "Expected \"%s\" to %s, but %s",
          actual.name(), what, FailureText.shortfall(List.of(actual)));
    }
    if (!holds.test(actual)) {
      throw failure("Expected \"%s\" to %s:%n%s", actual.name(), what, FailureText.of(actual));
    }
    return this;
  }
}
