package dev.retake.benchmarks.gate;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.numbers.rootfinder.BrentSolver;
import org.apache.commons.statistics.distribution.BetaDistribution;

/** How pass probabilities are spread over a set of tasks. */
public enum Population {
  /** Fitted to the pass^1 and pass^2 that τ-bench publishes for Claude 3.5 Sonnet on retail. */
  TYPICAL("Typical", 0.83, 0.37),
  FLAT("Flat", 1, 1),
  STABLE("Stable", 0.21, 0.09),
  DETERMINISTIC("Deterministic", 0, 0);

  final String title;
  private final double a;
  private final double b;

  Population(String title, double a, double b) {
    this.title = title;
    this.a = a;
    this.b = b;
  }

  /** In ascending order. */
  public double[] probabilities(int tasks) {
    return IntStream.range(0, tasks).mapToDouble(task -> probability(task, tasks)).toArray();
  }

  private double probability(int task, int tasks) {
    if (this == DETERMINISTIC) {
      return task < Math.round(0.3 * tasks) ? 0 : 1;
    }
    double quantile = BetaDistribution.of(a, b).inverseCumulativeProbability((task + 0.5) / tasks);
    return Math.max(0.001, Math.min(0.999, quantile));
  }

  /** The probabilities once their mean has fallen by so many points. */
  double[] dropped(int tasks, int points) {
    double[] before = probabilities(tasks);
    if (this == DETERMINISTIC) {
      Arrays.fill(before, tasks - (int) Math.ceil(tasks * points / 100.0), tasks, 0);
      return before;
    }
    double target = mean(before) - points / 100.0;
    double logits =
        new BrentSolver(0, 1e-12, 0)
            .findRoot(shift -> mean(shifted(before, shift)) - target, -50, 0);
    return shifted(before, logits);
  }

  /** The probabilities once the surest task always fails. */
  double[] withOneBroken(int tasks) {
    double[] after = probabilities(tasks);
    after[tasks - 1] = 0;
    return after;
  }

  static double[] shifted(double[] probabilities, double logits) {
    double odds = Math.exp(logits);
    return Arrays.stream(probabilities).map(p -> p * odds / (1 - p + p * odds)).toArray();
  }

  private static double mean(double[] values) {
    return Arrays.stream(values).average().orElseThrow();
  }
}
