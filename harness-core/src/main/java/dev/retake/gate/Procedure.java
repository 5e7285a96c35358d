package dev.retake.gate;

import dev.retake.gate.ProcedureResult.Ending;
import dev.retake.input.Range;
import dev.retake.report.GateReport.Verdict;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * The gate's decision, apart from how trials are run. It is public so that simulations measure the
 * very code that gates use.
 */
public final class Procedure {
  private final Criteria criteria;
  private final int size;
  private final BitSet all = new BitSet();
  private final BitSet mustPass;
  private final TrialSource source;
  private final List<Bets> evidence = new ArrayList<>();
  private final BitSet broken = new BitSet();
  private final BitSet mustPassFailed = new BitSet();
  private final BitSet underBar = new BitSet();

  private Procedure(Criteria criteria, int size, BitSet mustPass, TrialSource source) {
    this.criteria = criteria;
    this.size = Range.check("tasks", size, 1, Integer.MAX_VALUE);
    this.mustPass = mustPass;
    this.source = source;
    all.set(0, size);
  }

  /** Asks for trials until it can decide. The same outcomes always give the same decision. */
  public static ProcedureResult decide(
      Criteria criteria, int tasks, BitSet mustPass, TrialSource source) {
    return new Procedure(criteria, tasks, mustPass, source).decide();
  }

  private ProcedureResult decide() {
    Ending ending = bet();
    TaskBar bar = criteria.perTask();
    if (bar != null && (ending == Ending.WITHIN_MARGIN || ending == Ending.OUT_OF_PASSES)) {
      ending = holdTo(bar).orElse(ending);
    }
    return new ProcedureResult(
        ending, List.copyOf(evidence), listed(broken), listed(mustPassFailed), listed(underBar));
  }

  private Ending bet() {
    Bets bets = Bets.NONE;
    for (int pass = 1; pass <= criteria.mostPasses(size); pass++) {
      if (!source.baselineReaches(all, pass * criteria.baselineRatio())) {
        return Ending.OUT_OF_BASELINE;
      }
      // Failures often take longer, so a part of a pass would flatter the candidate.
      Optional<BitSet> solved = source.candidate(all, pass);
      if (solved.isEmpty()) {
        return Ending.INCOMPLETE;
      }
      bets = bets.after(differences(solved.get(), pass), criteria.margin());
      evidence.add(bets);
      Optional<Ending> early = pass == 1 ? rerun(without(all, solved.get())) : Optional.empty();
      if (early.isPresent()) {
        return early.get();
      }
      Verdict verdict = bets.verdict(criteria);
      if (verdict != Verdict.INCONCLUSIVE) {
        return verdict == Verdict.PASS ? Ending.WITHIN_MARGIN : Ending.WORSE;
      }
    }
    return Ending.OUT_OF_PASSES;
  }

  private double[] differences(BitSet solved, int pass) {
    int ratio = criteria.baselineRatio();
    double[] differences = new double[size];
    for (int task = 0; task < size; task++) {
      int baseline = 0;
      for (int index = (pass - 1) * ratio; index < pass * ratio; index++) {
        baseline += source.baselineSolved(task, index) ? 1 : 0;
      }
      differences[task] = (solved.get(task) ? 1 : 0) - (double) baseline / ratio;
    }
    return differences;
  }

  /** Tries again those of the first pass's failures that are reliable or must pass. */
  private Optional<Ending> rerun(BitSet failed) {
    BitSet suspects = (BitSet) failed.clone();
    for (int index = 0; index < Criteria.FIRST_EPOCHS && !suspects.isEmpty(); index++) {
      if (!source.baselineReaches(suspects, index + 1)) {
        return Optional.of(Ending.OUT_OF_BASELINE);
      }
      for (int task : suspects.stream().toArray()) {
        suspects.set(task, source.baselineSolved(task, index));
      }
    }
    BitSet required = (BitSet) failed.clone();
    required.and(mustPass);
    for (int tries = 2; !suspects.isEmpty() || !required.isEmpty(); tries++) {
      BitSet open = (BitSet) suspects.clone();
      open.or(required);
      Optional<BitSet> solved = source.candidate(open, Epochs.ofTry(tries));
      if (solved.isEmpty()) {
        return Optional.of(Ending.INCOMPLETE);
      }
      suspects.andNot(solved.get());
      required.andNot(solved.get());
      if (tries >= Criteria.triesToBreak(size)) {
        move(suspects, broken);
      }
      if (tries >= Criteria.triesToPass(mustPass.cardinality())) {
        move(required, mustPassFailed);
      }
    }
    return broken.isEmpty() && mustPassFailed.isEmpty()
        ? Optional.empty()
        : Optional.of(Ending.TASKS_FAILED);
  }

  /** Counts the passes' own trials first, and plays on only the tasks that are still open. */
  private Optional<Ending> holdTo(TaskBar bar) {
    int[] passed = new int[size];
    BitSet open = (BitSet) all.clone();
    for (int epoch = 1; !open.isEmpty() && underBar.isEmpty(); epoch++) {
      Optional<BitSet> solved = source.candidate(open, epoch);
      if (solved.isEmpty()) {
        return Optional.of(Ending.INCOMPLETE);
      }
      for (int task : open.stream().toArray()) {
        passed[task] += solved.get().get(task) ? 1 : 0;
        underBar.set(task, passed[task] + bar.trials() - epoch < bar.passes());
        open.set(task, passed[task] < bar.passes());
      }
    }
    return underBar.isEmpty() ? Optional.empty() : Optional.of(Ending.TASKS_FAILED);
  }

  private static BitSet without(BitSet tasks, BitSet others) {
    BitSet rest = (BitSet) tasks.clone();
    rest.andNot(others);
    return rest;
  }

  private static void move(BitSet from, BitSet to) {
    to.or(from);
    from.clear();
  }

  private static List<Integer> listed(BitSet tasks) {
    return tasks.stream().boxed().toList();
  }
}
