package dev.retake.cost;

import java.math.BigDecimal;
import java.util.List;

/** US dollars per million tokens. */
public record Price(
    BigDecimal input, BigDecimal cachedInput, BigDecimal cacheWrite, BigDecimal output) {
  public Price {
    for (BigDecimal rate : List.of(input, cachedInput, cacheWrite, output)) {
      if (rate.signum() < 0) {
        throw new IllegalArgumentException("a price must not be negative, but was " + rate);
      }
    }
  }

  /** A price with no separate rates for the cache. */
  public static Price of(double input, double output) {
    BigDecimal rate = BigDecimal.valueOf(input);
    return new Price(rate, rate, rate, BigDecimal.valueOf(output));
  }

  public BigDecimal of(Tokens tokens) {

    return input
        .multiply(BigDecimal.valueOf(tokens.freshInput()))
        .add(cachedInput.multiply(BigDecimal.valueOf(tokens.cachedInput())))
        .add(cacheWrite.multiply(BigDecimal.valueOf(tokens.cacheWrite())))
        .add(output.multiply(BigDecimal.valueOf(tokens.output())))
        .movePointLeft(6);
  }
}
