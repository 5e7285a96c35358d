package dev.retake.trial;

import dev.retake.input.Range;
import java.math.BigDecimal;

/**
 * When a trial that hasn't passed stops. The same for every arm; but for rounds, zero is no limit.
 *
 * @param stalledRounds rounds in a row that repeat an answer or reflection without a better score
 * @param budget its seconds are the agent's and the reflector's, without backoff or queueing
 */
public record Limits(int rounds, int stalledRounds, Budget budget) {
  public static final Limits DEFAULT = new Limits(5, 0, Budget.NONE.withSeconds(300));
  public static final int MOST_ROUNDS = 10_000;

  public Limits {
    Range.check("rounds", rounds, 1, MOST_ROUNDS);
    if (stalledRounds < 0) {
      throw new IllegalArgumentException(
          "stalledRounds must not be negative, but was " + stalledRounds);
    }
  }

  public Limits withRounds(int most) {
    return new Limits(most, stalledRounds, budget);
  }

  public Limits withStalledRounds(int most) {
    return new Limits(rounds, most, budget);
  }

  public Limits withCostUsd(BigDecimal most) {
    return new Limits(rounds, stalledRounds, budget.withCostUsd(most));
  }

  public Limits withTokens(long most) {
    return new Limits(rounds, stalledRounds, budget.withTokens(most));
  }

  public Limits withCalls(long most) {
    return new Limits(rounds, stalledRounds, budget.withCalls(most));
  }

  public Limits withSeconds(double most) {
    return new Limits(rounds, stalledRounds, budget.withSeconds(most));
  }
}
