package dev.retake.benchmarks.gate;

import dev.retake.gate.Criteria;
import dev.retake.gate.Procedure;
import dev.retake.gate.ProcedureResult;
import dev.retake.gate.TrialSource;
import java.util.BitSet;
import java.util.Optional;
import java.util.stream.IntStream;

/** Feeds the gate's own procedure with simulated trials, against a baseline recorded in advance. */
final class SimulatedGate implements TrialSource {
  private final Criteria criteria;
  private final int tasks;
  private final SimulatedAgent baseline;
  private final SimulatedAgent candidate;
  private final int baselineEpochs;
  private long candidateTrials;

  SimulatedGate(Criteria criteria, int tasks, SimulatedAgent baseline, SimulatedAgent candidate) {
    this.criteria = criteria;
    this.tasks = tasks;
    this.baseline = baseline;
    this.candidate = candidate;
    IntStream passed =
        IntStream.range(0, tasks)
            .map(
                task ->
                    (int)
                        IntStream.range(0, Criteria.FIRST_EPOCHS)
                            .filter(index -> baseline.solves(task, index))
                            .count());
    baselineEpochs = criteria.baselineEpochs(tasks, Criteria.noise(passed));
  }

  ProcedureResult decide() {
    return Procedure.decide(criteria, tasks, new BitSet(), this);
  }

  long candidateTrials() {
    return candidateTrials;
  }

  long baselineTrials() {
    return (long) baselineEpochs * tasks;
  }

  @Override
  public Optional<BitSet> candidate(BitSet wanted, int epoch) {
    candidateTrials += wanted.cardinality();
    var solved = new BitSet();
    wanted.stream().filter(task -> candidate.solves(task, epoch)).forEach(solved::set);
    return Optional.of(solved);
  }

  @Override
  public boolean baselineReaches(BitSet wanted, int results) {
    return results <= baselineEpochs;
  }

  @Override
  public boolean baselineSolved(int task, int index) {
    return baseline.solves(task, index);
  }
}
