package dev.retake.cost;

import java.util.Optional;

/** Looks up a model's price. Called from several threads at once. */
@FunctionalInterface
public interface Prices {
  Prices NONE = model -> Optional.empty();

  Optional<Price> of(String model);
}
