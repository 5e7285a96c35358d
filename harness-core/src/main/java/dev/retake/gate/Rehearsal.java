package dev.retake.gate;

import java.util.BitSet;
import java.util.Optional;
import java.util.SplittableRandom;

/** A gate on a simulated agent that is its own baseline, which shows what a real one will take. */
final class Rehearsal implements TrialSource {
  private static final long TRIALS_TO_SIMULATE = 500_000;

  private final double passRate;
  private final int baselineEpochs;
  private final long seed;
  private long trials;

  private Rehearsal(double passRate, int baselineEpochs, long seed) {
    this.passRate = passRate;
    this.baselineEpochs = baselineEpochs;
    this.seed = seed;
  }

  /** The mean candidate trials of an unchanged agent, in whole passes and with reruns. */
  static long meanTrials(Criteria criteria, int tasks, double noise) {
    // Noise is p(1 - p), so every task gets this pass rate or its mirror image.
    double passRate = (1 + Math.sqrt(Math.max(0, 1 - 4 * noise))) / 2;
    var seeds = new SplittableRandom(0);
    long trials = 0;
    int gates = 0;
    for (; trials < TRIALS_TO_SIMULATE; gates++) {
      var rehearsal =
          new Rehearsal(passRate, criteria.baselineEpochs(tasks, noise), seeds.nextLong());
      Procedure.decide(criteria.withoutTaskBar(), tasks, new BitSet(), rehearsal);
      trials += rehearsal.trials;
    }
    return Math.round((double) trials / gates);
  }

  @Override
  public Optional<BitSet> candidate(BitSet tasks, int epoch) {
    trials += tasks.cardinality();
    var solved = new BitSet();
    tasks.stream().forEach(task -> solved.set(task, solves(task, epoch)));
    return Optional.of(solved);
  }

  @Override
  public boolean baselineReaches(BitSet tasks, int results) {
    return results <= baselineEpochs;
  }

  @Override
  public boolean baselineSolved(int task, int index) {
    return solves(task, Epochs.ofBaseline(index));
  }

  private boolean solves(int task, int epoch) {
    // As in the typical population, somewhat more tasks are easy than hard.
    double chance = task % 5 < 3 ? passRate : 1 - passRate;
    return new SplittableRandom(seed + ((long) task << 32) + epoch).nextDouble() < chance;
  }
}
