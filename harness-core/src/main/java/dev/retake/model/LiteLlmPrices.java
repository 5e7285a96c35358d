package dev.retake.model;

import dev.retake.cost.Price;
import dev.retake.cost.Prices;
import dev.retake.cost.Tokens;
import dev.retake.input.BadInputException;
import dev.retake.input.Fields;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A LiteLLM-format price file. Names must match exactly, as snapshots of one model differ in price.
 * A call that the file can't price exactly has an unknown cost.
 */
final class LiteLlmPrices implements Prices {
  private static final String INPUT = "input_cost_per_token";
  private static final String CACHED_INPUT = "cache_read_input_token_cost";
  private static final String CACHE_WRITE = "cache_creation_input_token_cost";
  private static final String OUTPUT = "output_cost_per_token";
  private static final String REASONING = "output_cost_per_reasoning_token";
  private static final List<String> OTHER_CHARGES =
      List.of("input_cost_per_request", "input_cost_per_query", "citation_cost_per_token");
  private static final Pattern ABOVE =
      Pattern.compile(
          "(%s)_above_(\\d{1,9})k_tokens"
              .formatted(String.join("|", INPUT, CACHED_INPUT, CACHE_WRITE, OUTPUT, REASONING)));

  private final LooseJson models;

  private LiteLlmPrices(LooseJson models) {
    this.models = models;
  }

  static Prices read(Path file) {
    Map<String, Object> models = new HashMap<>(Fields.read(file).values());
    models.remove("sample_spec");
    var prices = new LiteLlmPrices(new LooseJson(models));
    if (models.keySet().stream().noneMatch(model -> prices.of(model).isPresent())) {
      throw new BadInputException(
          "%s:1: no model here has \"%s\" and \"%s\". Name a file in LiteLLM's format, or list the prices under \"prices\"."
              .formatted(file, INPUT, OUTPUT));
    }
    return prices;
  }

  /** The dearest of each rate, for a ceiling. */
  @Override
  public Optional<Price> of(String model) {
    Collection<Map<String, BigDecimal>> tiers = tiers(model).values();
    if (tiers.isEmpty()
        || !tiers.stream().allMatch(t -> t.containsKey(INPUT) && t.containsKey(OUTPUT))) {
      return Optional.empty();
    }
    return Optional.of(
        new Price(
            dearest(tiers, INPUT),
            dearest(tiers, CACHED_INPUT, INPUT),
            dearest(tiers, CACHE_WRITE, INPUT),
            dearest(tiers, OUTPUT, REASONING)));
  }

  private static BigDecimal dearest(Collection<Map<String, BigDecimal>> tiers, String... keys) {
    return tiers.stream()
        .flatMap(tier -> Stream.of(keys).map(key -> tier.getOrDefault(key, BigDecimal.ZERO)))
        .reduce(BigDecimal.ZERO, BigDecimal::max)
        .movePointRight(6);
  }

  @Override
  public Optional<BigDecimal> cost(String model, Tokens tokens) {
    var tier = tiers(model).lowerEntry(Math.max(1, tokens.input()));
    if (tier == null || !tier.getValue().containsKey(INPUT)) {
      return Optional.empty();
    }
    Map<String, BigDecimal> rates = tier.getValue();
    long reasoning = rates.containsKey(REASONING) ? tokens.reasoning() : 0;
    Map<String, Long> counts =
        Map.of(
            INPUT,
            tokens.freshInput(),
            CACHED_INPUT,
            tokens.cachedInput(),
            CACHE_WRITE,
            tokens.cacheWrite(),
            OUTPUT,
            tokens.output() - reasoning,
            REASONING,
            reasoning);
    BigDecimal cost = BigDecimal.ZERO;
    for (var count : counts.entrySet()) {
      BigDecimal rate = rates.get(count.getKey());
      if (rate != null) {
        cost = cost.add(rate.multiply(BigDecimal.valueOf(count.getValue())));
      } else if (count.getValue() > 0) {
        return Optional.empty();
      }
    }
    return Optional.of(cost);
  }

  /** The rates of a whole call, by the number of input tokens above which they hold. */
  private NavigableMap<Long, Map<String, BigDecimal>> tiers(String model) {
    LooseJson entry = models.get(model);
    Map<String, BigDecimal> rates = rates(entry);
    TreeMap<Long, Map<String, BigDecimal>> tiers = new TreeMap<>();
    if (OTHER_CHARGES.stream()
        .anyMatch(key -> rates.getOrDefault(key, BigDecimal.ZERO).signum() > 0)) {
      return tiers;
    }
    tiers.put(0L, rates);
    // A tier inherits no rate: one that the file leaves out is unknown.
    rates.forEach(
        (key, rate) -> {
          Matcher above = ABOVE.matcher(key);
          if (above.matches()) {
            tiers
                .computeIfAbsent(1000 * Long.parseLong(above.group(2)), from -> new HashMap<>())
                .put(above.group(1), rate);
          }
        });
    for (LooseJson tier : entry.get("tiered_pricing").items()) {
      tiers.put(tier.get("range").first().count(), rates(tier));
    }
    return tiers;
  }

  private static Map<String, BigDecimal> rates(LooseJson entry) {
    Map<String, BigDecimal> rates = new HashMap<>();
    for (String key : entry.map().keySet()) {
      entry
          .get(key)
          .decimal()
          .filter(rate -> rate.signum() >= 0)
          .ifPresent(rate -> rates.put(key, rate));
    }
    return rates;
  }
}
