package dev.retake.benchmarks.gate;

import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;

/**
 * Passes each task with a fixed probability. A seed, a task and an epoch always give one result.
 */
record SimulatedAgent(IntToDoubleFunction probability, long seed) {

  static SimulatedAgent of(double[] probabilities, long seed) {
    return new SimulatedAgent(task -> probabilities[task], new SplittableRandom(seed).nextLong());
  }

  boolean solves(int task, int epoch) {
    return new SplittableRandom(seed ^ ((long) task << 32) ^ epoch).nextDouble()
        < probability.applyAsDouble(task);
  }
}
