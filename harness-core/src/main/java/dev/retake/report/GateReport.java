package dev.retake.report;

import static java.util.Objects.requireNonNull;

import java.util.List;

/**
 * A gate's verdict with its evidence, as the reports show it. See {@link Results#withGate}.
 *
 * @param arm the arm that was judged
 * @param reason why, in one sentence with its full stop
 * @param lost tasks that the candidate solved less often than the baseline, worst first
 * @param gained tasks that it solved more often, best first
 * @param nextStep what the reader should do now; may be empty
 * @param complete false if an error, a budget or an interrupt stopped the gate
 */
public record GateReport(
    Verdict verdict,
    String arm,
    String reason,
    Evidence evidence,
    List<TaskChange> lost,
    List<TaskChange> gained,
    List<String> brokenTasks,
    long candidateTrials,
    String nextStep,
    boolean complete) {

  /** Only {@code PASS} lets a change through. */
  public enum Verdict {
    PASS,
    BLOCK,
    INCONCLUSIVE
  }

  /** The logarithms of the two bets after each whole pass, and the heights at which they decide. */
  public record Evidence(double passThreshold, double blockThreshold, List<Pass> passes) {
    public Evidence {
      passes = List.copyOf(passes);
    }
  }

  /** The running totals after one pass over the canary set. */
  public record Pass(double forPass, double forBlock) {}

  /** How often the candidate and the baseline solved a task. */
  public record TaskChange(
      String task, long solved, long trials, long baselineSolved, long baselineTrials) {}

  public GateReport {
    requireNonNull(verdict, "verdict must not be null");
    requireNonNull(arm, "arm must not be null");
    requireNonNull(reason, "reason must not be null");
    requireNonNull(evidence, "evidence must not be null");
    requireNonNull(nextStep, "nextStep must not be null");
    lost = List.copyOf(lost);
    gained = List.copyOf(gained);
    brokenTasks = List.copyOf(brokenTasks);
  }

  /** The verdict, the judged arm and the reason, on one line. */
  public String sentence() {
    return Headline.of(this).toString();
  }
}
