package dev.retake.gate;

import dev.retake.report.GateReport.Verdict;
import java.util.List;

/**
 * How a {@link Procedure} ended. Tasks are positions in the set.
 *
 * @param evidence the bets after each whole pass
 */
public record ProcedureResult(
    Ending ending,
    List<Bets> evidence,
    List<Integer> broken,
    List<Integer> mustPassFailed,
    List<Integer> underBar) {

  /** Why the procedure stopped. */
  public enum Ending {
    WITHIN_MARGIN(Verdict.PASS),
    WORSE(Verdict.BLOCK),
    TASKS_FAILED(Verdict.BLOCK),
    OUT_OF_PASSES(Verdict.INCONCLUSIVE),
    OUT_OF_BASELINE(Verdict.INCONCLUSIVE),
    INCOMPLETE(Verdict.INCONCLUSIVE);

    private final Verdict verdict;

    Ending(Verdict verdict) {
      this.verdict = verdict;
    }
  }

  public Verdict verdict() {
    return ending.verdict;
  }
}
