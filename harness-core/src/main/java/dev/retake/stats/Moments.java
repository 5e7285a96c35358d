package dev.retake.stats;

import java.util.Arrays;
import org.apache.commons.statistics.distribution.TDistribution;

/** The two quantities that every interval here needs. */
final class Moments {
  private Moments() {}

  /** Divides by the count less one. */
  static double variance(double[] values) {
    double mean = Arrays.stream(values).average().orElseThrow();
    return Arrays.stream(values).map(value -> (value - mean) * (value - mean)).sum()
        / (values.length - 1);
  }

  /** The two-sided 95% quantile for so many tasks. */
  static double t(int tasks) {
    return TDistribution.of(tasks - 1).inverseCumulativeProbability(0.975);
  }
}
