package dev.retake.cost;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** A sum of calls. One call with unknown tokens or cost makes that total unknown (null). */
public record Spend(long calls, @Nullable Tokens tokens, @Nullable BigDecimal costUsd) {
  public static final Spend NONE = new Spend(0, Tokens.NONE, BigDecimal.ZERO);

  public static Spend of(Usage usage) {
    return new Spend(1, usage.tokens(), usage.costUsd());
  }

  public Spend plus(Spend other) {
    return new Spend(
        calls + other.calls,
        tokens == null || other.tokens == null ? null : tokens.plus(other.tokens),
        costUsd == null || other.costUsd == null ? null : costUsd.add(other.costUsd));
  }
}
