package dev.retake.cost;

import java.math.BigDecimal;
import java.util.Optional;

/** Looks up a model's price. Called from several threads at once. */
@FunctionalInterface
public interface Prices {
  Prices NONE = model -> Optional.empty();

  /** The model's price; the dearest, if it has tiers. */
  Optional<Price> of(String model);

  /** What one call costs. Override it where the rate depends on the call's size. */
  default Optional<BigDecimal> cost(String model, Tokens tokens) {
    return of(model).map(price -> price.of(tokens));
  }
}
