package dev.retake.stats;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** How many of each task's scored trials were solved. Every task here has at least one. */
public final class Passes {
  private final int[] solved;
  private final int[] scored;

  public Passes(int[] solved, int[] scored) {
    this.solved = solved.clone();
    this.scored = scored.clone();
  }

  public static Passes of(int epochs, int... solved) {
    int[] scored = new int[solved.length];
    Arrays.fill(scored, epochs);
    return new Passes(solved, scored);
  }

  public int tasks() {
    return solved.length;
  }

  /** The mean of the tasks' pass rates, with Wilson's interval clustered by task. */
  public Estimate successRate() {
    double rate = shares().average().orElseThrow();
    int n = tasks();
    if (n < 2) {
      return new Estimate(rate, null, null);
    }
    double trials = Arrays.stream(scored).asLongStream().sum();
    double variance = Moments.variance(shares().toArray());
    double effective =
        rate == 0 || rate == 1
            ? n
            : Math.max(n, Math.min(trials, n * rate * (1 - rate) / variance));
    double g = Math.pow(Moments.t(n), 2) / effective;
    double spread = Math.sqrt(g * rate * (1 - rate) + g * g / 4);
    return new Estimate(
        rate,
        rate == 0 ? 0 : (rate + g / 2 - spread) / (1 + g),
        rate == 1 ? 1 : (rate + g / 2 + spread) / (1 + g));
  }

  /** The chance that some one of k tries is solved, for k from 1 to the number of epochs. */
  public List<Double> passAtK() {
    return allOfK(task -> scored[task] - solved[task]).stream()
        .map(allFail -> 1 - allFail)
        .toList();
  }

  /** The chance that all of k tries are solved, for k from 1 to the number of epochs. */
  public List<Double> passPowerK() {
    return allOfK(task -> solved[task]);
  }

  /** The share of tasks that were solved in some epochs and not in others. */
  public double flakyShare() {
    return shares().filter(share -> share > 0 && share < 1).count() / (double) tasks();
  }

  /** The mean variance of one trial of a task; empty unless some task was repeated. */
  public OptionalDouble noise() {
    return IntStream.range(0, tasks())
        .filter(task -> scored[task] > 1)
        .mapToDouble(
            task ->
                solved[task]
                    * (double) (scored[task] - solved[task])
                    / scored[task]
                    / (scored[task] - 1))
        .average();
  }

  private DoubleStream shares() {
    return IntStream.range(0, tasks()).mapToDouble(task -> solved[task] / (double) scored[task]);
  }

  /** The mean of C(hits, k) / C(scored, k), built up factor by factor so that nothing overflows. */
  private List<Double> allOfK(IntUnaryOperator hits) {
    double[] sums = new double[Arrays.stream(scored).min().orElse(0)];
    for (int task = 0; task < tasks(); task++) {
      double chance = 1;
      for (int k = 0; k < sums.length && chance > 0; k++) {
        chance *= (hits.applyAsInt(task) - k) / (double) (scored[task] - k);
        sums[k] += chance;
      }
    }
    return Arrays.stream(sums).map(sum -> sum / tasks()).boxed().toList();
  }
}
