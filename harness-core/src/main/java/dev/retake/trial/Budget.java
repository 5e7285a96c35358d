package dev.retake.trial;

import static java.util.Objects.requireNonNull;

import dev.retake.cost.Spend;
import dev.retake.cost.Tokens;
import java.math.BigDecimal;
import java.util.Optional;

/** The most that a run, or one trial, may spend. Zero is no limit. */
public record Budget(BigDecimal costUsd, long tokens, long calls, double seconds) {
  public static final Budget NONE = new Budget(BigDecimal.ZERO, 0, 0, 0);

  public Budget {
    atLeastZero("costUsd", costUsd);
    atLeastZero("tokens", tokens);
    atLeastZero("calls", calls);
    atLeastZero("seconds", seconds);
  }

  private static void atLeastZero(String name, Number value) {
    if (!(value.doubleValue() >= 0)) {
      throw new IllegalArgumentException(name + " must not be negative, but was " + value);
    }
  }

  public Budget withCostUsd(BigDecimal most) {
    return new Budget(most, tokens, calls, seconds);
  }

  public Budget withTokens(long most) {
    return new Budget(costUsd, most, calls, seconds);
  }

  public Budget withCalls(long most) {
    return new Budget(costUsd, tokens, most, seconds);
  }

  public Budget withSeconds(double most) {
    return new Budget(costUsd, tokens, calls, most);
  }

  public boolean isSet() {
    return costUsd.signum() > 0 || tokens > 0 || calls > 0 || seconds > 0;
  }

  /** What is left of each limit, of which none may have been reached. */
  public Budget minus(Spend spent, double elapsedSeconds) {
    return new Budget(
        costUsd.signum() == 0 ? costUsd : costUsd.subtract(requireNonNull(spent.costUsd())),
        tokens == 0 ? 0 : tokens - requireNonNull(spent.tokens()).total(),
        calls == 0 ? 0 : calls - spent.calls(),
        seconds == 0 ? 0 : seconds - elapsedSeconds);
  }

  /** The first limit of which this share is used up. An unknown amount passes no limit. */
  public Optional<Stop> reached(Spend spent, double elapsedSeconds, double share) {
    BigDecimal cost = spent.costUsd();
    Tokens used = spent.tokens();
    if (costUsd.signum() > 0
        && (cost == null || cost.compareTo(costUsd.multiply(BigDecimal.valueOf(share))) >= 0)) {
      return Optional.of(Stop.MONEY);
    }
    if (tokens > 0 && (used == null || used.total() >= tokens * share)) {
      return Optional.of(Stop.TOKENS);
    }
    if (calls > 0 && spent.calls() >= calls * share) {
      return Optional.of(Stop.CALLS);
    }
    return seconds > 0 && elapsedSeconds >= seconds * share
        ? Optional.of(Stop.SECONDS)
        : Optional.empty();
  }
}
