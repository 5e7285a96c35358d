package dev.retake.stats;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.BinomialDistribution;

/** Two arms on the same tasks: for each task, how many more of its epochs the second one solved. */
public final class Paired {
  // Sums this unlikely can't move a p-value that anyone reads, and dropping them keeps it linear.
  private static final double NEGLIGIBLE = 1e-40;

  private final int[] gains;
  private final int epochs;

  public Paired(int[] gains, int epochs) {
    this.gains = gains.clone();
    this.epochs = epochs;
  }

  public int tasks() {
    return gains.length;
  }

  public int gained() {
    return (int) Arrays.stream(gains).filter(gain -> gain > 0).count();
  }

  public int lost() {
    return (int) Arrays.stream(gains).filter(gain -> gain < 0).count();
  }

  public Estimate difference() {
    int n = tasks();
    double sum = Arrays.stream(gains).asLongStream().sum() / (double) epochs;
    if (n < 2) {
      return new Estimate(sum / n, null, null);
    }
    double centre = sum / (n + 2);
    double squares = differences().map(d -> d * d).sum();
    double spread =
        Moments.t(n) * Math.sqrt(squares + 1 + 1.0 / epochs - (n + 2) * centre * centre) / (n + 2);
    return new Estimate(sum / n, Math.max(-1, centre - spread), Math.min(1, centre + spread));
  }

  double variance() {
    return tasks() < 2 ? 0 : Moments.variance(differences().toArray());
  }

  /** The exact two-sided sign-flip test. With one epoch it is McNemar's. */
  public double p() {
    long observed = Math.abs(Arrays.stream(gains).asLongStream().sum());
    if (observed == 0) {
      return 1;
    }
    Map<Integer, Integer> tasksBySize = new TreeMap<>();
    Arrays.stream(gains)
        .filter(gain -> gain != 0)
        .forEach(gain -> tasksBySize.merge(Math.abs(gain), 1, Integer::sum));
    var sums = new Chances(0, new double[] {1});
    for (Map.Entry<Integer, Integer> each : tasksBySize.entrySet()) {
      sums = sums.plus(each.getKey(), each.getValue());
    }
    // With every sign flipped at random, the signed sum is twice the positive part less the total.
    long total = Arrays.stream(gains).mapToLong(Math::abs).sum();
    double p = 0;
    for (int i = 0; i < sums.values.length; i++) {
      p += Math.abs(2 * (sums.first + i) - total) >= observed ? sums.values[i] : 0;
    }
    return Math.min(1, p);
  }

  /** The one-sided p-value for the second arm being better. */
  public double pBetter() {
    return difference().value() > 0 ? p() / 2 : 1;
  }

  private DoubleStream differences() {
    return Arrays.stream(gains).mapToDouble(gain -> gain / (double) epochs);
  }

  /** The chances of consecutive whole numbers, from {@code first} on. */
  private static final class Chances {
    final long first;
    final double[] values;

    Chances(long first, double[] all) {
      int from = 0;
      int to = all.length;
      while (all[from] < NEGLIGIBLE) {
        from++;
      }
      while (all[to - 1] < NEGLIGIBLE) {
        to--;
      }
      this.first = first + from;
      values = Arrays.copyOfRange(all, from, to);
    }

    /** Adds {@code size} for each of {@code count} fair coins that lands heads. */
    Chances plus(int size, int count) {
      var coins = BinomialDistribution.of(count, 0.5);
      var heads =
          new Chances(0, IntStream.rangeClosed(0, count).mapToDouble(coins::probability).toArray());
      double[] sum = new double[values.length + size * (heads.values.length - 1)];
      for (int h = 0; h < heads.values.length; h++) {
        for (int i = 0; i < values.length; i++) {
          sum[i + size * h] += values[i] * heads.values[h];
        }
      }
      return new Chances(first + size * heads.first, sum);
    }
  }
}
