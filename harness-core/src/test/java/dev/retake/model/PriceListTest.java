package dev.retake.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.cost.Price;
import dev.retake.cost.Prices;
import dev.retake.cost.Tokens;
import dev.retake.cost.Usage;
import dev.retake.input.BadInputException;
import dev.retake.input.Fields;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PriceListTest {
  @TempDir Path folder;

  private Prices prices(String yaml) throws IOException {
    try (InputStream file = getClass().getResourceAsStream("prices.json")) {
      Files.copy(file, folder.resolve("prices.json"));
    }
    return PriceList.from(Fields.read(Files.writeString(folder.resolve("e.yaml"), yaml)));
  }

  @ParameterizedTest
  @CsvSource({
    "flat, 1000, 400, 0, 0.0022",
    "flat-2026-01-01, 1000, 0, 0, 0.0065",
    "flat-2026-01-01, 1000, 400, 0,",
    "flat-2026-06-01, 1000, 0, 0,",
    "long, 200000, 0, 0, 0.6015",
    "long, 200001, 0, 0, 1.202256",
    "long, 200001, 1, 0,",
    "ranged, 32000, 0, 0, 0.0325",
    "ranged, 32001, 0, 0, 0.064902",
    "thinker, 1000, 0, 60, 0.00168",
    "searcher, 1000, 0, 0,",
    "painter, 1000, 0, 0,",
    "sample_spec, 1000, 0, 0,"
  })
  void aFileGivesTheExactCostOrNone(
      String model, long input, long cached, long reasoning, BigDecimal cost) throws IOException {
    Usage usage = Usage.of(model, new Tokens(input, cached, 0, 100, reasoning));

    assertThat(usage.priced(prices("prices: prices.json")).costUsd())
        .usingComparator(Comparator.nullsFirst(BigDecimal::compareTo))
        .isEqualTo(cost);
  }

  @Test
  void aCeilingUsesTheDearestTier() throws IOException {
    Price price = prices("prices: prices.json").of("long").orElseThrow();

    assertThat(price.of(Tokens.of(1_000_000, 1_000_000))).isEqualByComparingTo("28.5");
  }

  @Test
  void aListedPriceCoversDatedSnapshotsButNotOtherModels() throws IOException {
    Prices prices =
        prices("prices: {gpt-4.1: {input: 2, cachedInput: 0.5, cacheWrite: 3, output: 8}}");
    Tokens tokens = new Tokens(1000, 400, 100, 100, 50);

    assertThat(prices.cost("gpt-4.1-2025-04-14", tokens).orElseThrow())
        .isEqualByComparingTo("0.0023");
    assertThat(prices.of("gpt-4.1-mini")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          prices: missing.json                 | there is no file
          prices: e.yaml                       | Name a file in LiteLLM's format
          prices: {m: {input: $2, output: 8}}  | "prices.m.input" must be a number
          prices: {m: {input: 2, outptu: 8}}   | Did you mean "output"?
          """)
  void badPricesSayWhatIsWrong(String yaml, String message) {
    assertThatThrownBy(() -> prices(yaml))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }
}
