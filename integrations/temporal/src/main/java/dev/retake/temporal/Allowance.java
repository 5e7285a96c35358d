package dev.retake.temporal;

import dev.retake.trial.Budget;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.Optional;

/**
 * The part of the run's budget that one job may spend. Zero is no limit. The allowances that are
 * out never add up to more than is left, so workers keep the budget without asking before a call.
 */
record Allowance(BigDecimal costUsd, long tokens, long calls, double seconds) {
  private static final MathContext ROUNDED_DOWN = new MathContext(6, RoundingMode.DOWN);

  /** One of so many equal parts of what is left and not yet given out; empty if there is none. */
  static Optional<Allowance> share(Budget left, Collection<Allowance> out, int parts) {
    BigDecimal cost =
        out.stream().map(Allowance::costUsd).reduce(left.costUsd(), BigDecimal::subtract);
    long tokens = left.tokens() - out.stream().mapToLong(Allowance::tokens).sum();
    long calls = left.calls() - out.stream().mapToLong(Allowance::calls).sum();
    if ((left.costUsd().signum() > 0 && cost.signum() <= 0)
        || (left.tokens() > 0 && tokens <= 0)
        || (left.calls() > 0 && calls <= 0)) {
      return Optional.empty();
    }
    return Optional.of(
        new Allowance(
            cost.divide(BigDecimal.valueOf(parts), ROUNDED_DOWN),
            (tokens + parts - 1) / parts,
            (calls + parts - 1) / parts,
            left.seconds()));
  }

  Budget asBudget() {
    return new Budget(costUsd, tokens, calls, seconds);
  }
}
