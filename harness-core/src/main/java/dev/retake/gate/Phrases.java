package dev.retake.gate;

import static java.util.stream.Collectors.joining;

import dev.retake.input.Text;
import dev.retake.report.Figures;
import dev.retake.stats.Bill;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;

/** Phrases that the gate's messages share. */
final class Phrases {
  private static final int SHOWN = 20;

  private Phrases() {}

  /** The first items, and how many more there are. */
  static String list(List<String> items) {
    return items.stream().limit(SHOWN).map(item -> Text.head(item, 200)).collect(joining(", "))
        + (items.size() > SHOWN ? " and " + (items.size() - SHOWN) + " more" : "");
  }

  static String spent(long trials, Bill spent) {
    return "%s, %s, tokens %s, cost %s"
        .formatted(
            Figures.count(trials, "trial"),
            Figures.count(spent.total().calls(), "call"),
            Figures.totalTokens(spent),
            Figures.totalCost(spent));
  }

  static String money(double usd) {
    return Figures.money(BigDecimal.valueOf(usd));
  }

  /** A share as in "10 points". */
  static String points(double share) {
    return BigDecimal.valueOf(share).movePointRight(2).stripTrailingZeros().toPlainString()
        + " points";
  }

  /** A share as in "5%". */
  static String percent(double share) {
    return BigDecimal.valueOf(share)
            .movePointRight(2)
            .round(new MathContext(3))
            .stripTrailingZeros()
            .toPlainString()
        + "%";
  }
}
