package dev.retake.model;

import dev.retake.cost.Price;
import dev.retake.cost.Prices;
import dev.retake.input.Fields;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Prices by model name, from an experiment's settings or a LiteLLM-format file. */
public final class PriceList {
  private static final Pattern SNAPSHOT_DATE =
      Pattern.compile("[-@](20\\d\\d-\\d\\d-\\d\\d|20\\d{6})$");

  private PriceList() {}

  /** Reads an experiment's {@code prices}: a file's path, or a map of model names to prices. */
  public static Prices from(Fields experiment) {
    if (!experiment.has("prices")) {
      return Prices.NONE;
    }
    if (!(experiment.values().get("prices") instanceof Map)) {
      return read(experiment.existing("prices"));
    }
    Fields listed = experiment.section("prices");
    Map<String, Price> prices = new HashMap<>();
    listed.values().keySet().forEach(model -> prices.put(model, price(listed, model)));
    return of(prices);
  }

  /** A price also holds for its model's dated snapshots, unless they have their own. */
  public static Prices of(Map<String, Price> byModel) {
    Map<String, Price> prices = Map.copyOf(byModel);
    return model ->
        Optional.ofNullable(prices.get(model))
            .or(
                () ->
                    Optional.ofNullable(prices.get(SNAPSHOT_DATE.matcher(model).replaceFirst(""))));
  }

  /** Reads a file in the format of LiteLLM's {@code model_prices_and_context_window.json}. */
  public static Prices read(Path file) {
    return LiteLlmPrices.read(file);
  }

  static Price price(Fields owner, String key) {
    Fields rates = owner.section(key).allow("input", "cachedInput", "cacheWrite", "output");
    BigDecimal input = rates.decimal("input");
    return owner.valid(
        key,
        () ->
            new Price(
                input,
                rates.has("cachedInput") ? rates.decimal("cachedInput") : input,
                rates.has("cacheWrite") ? rates.decimal("cacheWrite") : input,
                rates.decimal("output")));
  }
}
