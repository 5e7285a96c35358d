package dev.retake.cost;

import java.math.BigDecimal;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one call used. Null is unknown, which is never taken for zero.
 *
 * @param raw the provider's own usage object, kept in the journal so that a bill can be audited
 */
public record Usage(
    @Nullable String model,
    @Nullable Tokens tokens,
    @Nullable BigDecimal costUsd,
    @Nullable Map<String, Object> raw) {
  public static final Usage UNKNOWN = new Usage(null, null, null, null);

  /** A call that is known to have cost nothing. */
  public static final Usage FREE = new Usage(null, Tokens.NONE, BigDecimal.ZERO, null);

  public Usage {
    if (costUsd != null && costUsd.signum() < 0) {
      throw new IllegalArgumentException("costUsd must not be negative, but was " + costUsd);
    }
  }

  /** A call whose cost follows from the experiment's price for this model, if it has one. */
  public static Usage of(String model, Tokens tokens) {
    return new Usage(model, tokens, null, null);
  }

  public Usage withCost(BigDecimal usd) {
    return new Usage(model, tokens, usd, raw);
  }

  /** Fills in an unknown cost where the tokens and the model's price are known. */
  public Usage priced(Prices prices) {
    if (costUsd != null || tokens == null || model == null) {
      return this;
    }
    return prices.cost(model, tokens).map(this::withCost).orElse(this);
  }
}
