package dev.retake.gate;

import java.util.BitSet;
import java.util.Optional;

/** Where a {@link Procedure} gets its trials: the engine, or a simulation. Tasks count from 0. */
public interface TrialSource {
  /**
   * Has the candidate try each of these tasks. The same task and epoch always give the same result.
   *
   * @return those that it solved; empty unless every trial could be scored
   */
  Optional<BitSet> candidate(BitSet tasks, int epoch);

  /** Whether the baseline has, or could now record, so many results of each of these tasks. */
  boolean baselineReaches(BitSet tasks, int results);

  /** Whether the baseline solved the task in its result of this index, from 0. */
  boolean baselineSolved(int task, int index);
}
