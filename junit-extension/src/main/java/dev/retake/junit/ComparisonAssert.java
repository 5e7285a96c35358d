package dev.retake.junit;

import dev.retake.report.Figures;
import dev.retake.stats.Comparison;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.function.Predicate;
import org.assertj.core.api.AbstractAssert;

/** Assertions on one arm against another. Each needs evidence: "can't tell" fails them all. */
public final class ComparisonAssert extends AbstractAssert<ComparisonAssert, Comparison> {
  ComparisonAssert(Comparison comparison) {
    super(comparison, ComparisonAssert.class);
  }

  /** The gain is significant, by the adjusted p of the report. */
  public ComparisonAssert isBetter() {
    return expect(Comparison::better, "be better");
  }

  /** The 95% interval rules out a drop of more than the margin, which runs from 0 to 1. */
  public ComparisonAssert isNoWorseThan(double margin) {
    if (!(margin >= 0 && margin < 1)) {
      throw new IllegalArgumentException(
          "margin must be from 0 to below 1, such as 0.05, but was " + margin);
    }
    return expect(
        comparison ->
            Optional.ofNullable(comparison.difference().low())
                .filter(low -> low >= -margin)
                .isPresent(),
        "be shown at most " + Figures.decimal(100 * margin, 1) + " points worse");
  }

  /** An unknown cost fails, and so does having solved nothing extra. */
  public ComparisonAssert costsPerExtraSolvedAtMost(double usd) {
    BigDecimal most = BigDecimal.valueOf(usd);
    return expect(
        comparison ->
            Optional.ofNullable(comparison.costPerExtraSolvedUsd())
                .filter(cost -> cost.compareTo(most) <= 0)
                .isPresent(),
        "cost at most " + Figures.money(most) + " for each extra solved trial");
  }

  private ComparisonAssert expect(Predicate<Comparison> holds, String what) {
    isNotNull();
    if (!holds.test(actual)) {
      throw failure(
          "Expected \"%s\", against \"%s\", to %s:%n%s",
          actual.arm(), actual.against(), what, FailureText.of(actual));
    }
    return this;
  }
}
