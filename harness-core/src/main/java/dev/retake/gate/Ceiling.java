package dev.retake.gate;

import dev.retake.report.Figures;
import dev.retake.report.GateReport.Verdict;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/** A mean per trial that a candidate may be held to, as a multiple of the baseline's. */
public enum Ceiling {
  COST("maxCostRatio", "cost", 1e-12),
  ROUNDS("maxRoundsRatio", "rounds", 1e-12),
  // The clock counts whole milliseconds, so less than one is no evidence.
  LATENCY("maxLatencyRatio", "latency", 1);

  private final String key;
  private final String noun;
  private final double resolution;

  Ceiling(String key, String noun, double resolution) {
    this.key = key;
    this.noun = noun;
    this.resolution = resolution;
  }

  String key() {
    return key;
  }

  /** Weighs tasks alike, however many trials each has. NaN if any amount is unknown. */
  double mean(List<Effort> byTask) {
    return byTask.stream().mapToDouble(each -> sum(each) / each.trials()).average().orElseThrow();
  }

  private double sum(Effort effort) {
    BigDecimal cost = effort.costUsd();
    return switch (this) {
      case COST -> cost == null ? Double.NaN : cost.doubleValue();
      case ROUNDS -> (double) effort.rounds();
      case LATENCY -> (double) effort.latencyMs();
    };
  }

  /** Why the candidate doesn't stay under this ceiling, if it doesn't. */
  Optional<Reason> check(double ratio, List<Effort> candidate, List<Effort> baseline) {
    double now = mean(candidate);
    double before = mean(baseline);
    if (Double.isNaN(now) || Double.isNaN(before)) {
      return Optional.of(
          new Reason(
              Verdict.INCONCLUSIVE,
              "The %s's cost is unknown, so it can't be held to %s."
                  .formatted(Double.isNaN(now) ? "candidate" : "baseline", key),
              "Report usage and set a price, then use a new folder; or remove " + key + "."));
    }
    return now <= ratio * before + resolution
        ? Optional.empty()
        : Optional.of(
            new Reason(
                Verdict.BLOCK,
                "Mean %s per trial: %s against the baseline's %s, over the ceiling of %s times that."
                    .formatted(noun, shown(now), shown(before), ratio),
                "Bring the " + noun + " down, or raise " + key + " if the change is worth it."));
  }

  private String shown(double mean) {
    return switch (this) {
      case COST -> Phrases.money(mean);
      case ROUNDS -> Figures.decimal(mean, 2);
      case LATENCY -> Figures.decimal(mean, 0) + " ms";
    };
  }
}
