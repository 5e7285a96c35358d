package dev.retake.model;

import dev.retake.cost.Price;
import dev.retake.cost.Prices;
import dev.retake.input.Fields;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Optional;

/** A LiteLLM-format price file. Names must match exactly: snapshots of a model differ in price. */
final class LiteLlmPrices implements Prices {
  private static final String INPUT = "input_cost_per_token";
  private static final String OUTPUT = "output_cost_per_token";

  private final Node models;

  private LiteLlmPrices(Node models) {
    this.models = models;
  }

  static Prices read(Path file) {
    return new LiteLlmPrices(new Node(Fields.read(file).values()));
  }

  @Override
  public Optional<Price> of(String model) {
    Node entry = models.get(model);
    if (entry.map().keySet().stream()
        .anyMatch(key -> key.matches(".*_above_\\d+k_tokens|tiered_pricing"))) {
      return Optional.empty();
    }
    return rate(entry, INPUT)
        .flatMap(
            input ->
                rate(entry, OUTPUT)
                    .map(
                        output ->
                            new Price(
                                input,
                                rate(entry, "cache_read_input_token_cost").orElse(input),
                                rate(entry, "cache_creation_input_token_cost").orElse(input),
                                output)));
  }

  private static Optional<BigDecimal> rate(Node entry, String key) {
    return entry.get(key).decimal().map(perToken -> perToken.movePointRight(6));
  }
}
