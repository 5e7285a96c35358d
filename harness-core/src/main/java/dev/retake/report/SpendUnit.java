package dev.retake.report;

import dev.retake.cost.Spend;
import dev.retake.cost.Tokens;
import dev.retake.stats.ArmSummary;
import java.math.BigDecimal;
import java.util.List;

/** What spend is counted in: money if every arm's is known, or else tokens, or else calls. */
enum SpendUnit {
  USD("cost"),
  TOKENS("tokens"),
  CALLS("calls");

  final String noun;

  SpendUnit(String noun) {
    this.noun = noun;
  }

  static SpendUnit of(List<ArmSummary> arms) {
    for (SpendUnit unit : List.of(USD, TOKENS)) {
      // One unknown amount makes the sum NaN.
      if (arms.stream().mapToDouble(arm -> unit.of(arm.bill().total())).sum() > 0) {
        return unit;
      }
    }
    return CALLS;
  }

  /** NaN if unknown. */
  double of(Spend spend) {
    BigDecimal cost = spend.costUsd();
    Tokens tokens = spend.tokens();
    return switch (this) {
      case USD -> cost == null ? Double.NaN : cost.doubleValue();
      case TOKENS -> tokens == null ? Double.NaN : (double) tokens.total();
      case CALLS -> (double) spend.calls();
    };
  }
}
