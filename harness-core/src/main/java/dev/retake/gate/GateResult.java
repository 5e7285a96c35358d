package dev.retake.gate;

import dev.retake.report.GateReport;
import dev.retake.report.GateReport.Verdict;
import dev.retake.report.Results;
import dev.retake.stats.Bill;
import java.nio.file.Path;
import java.util.List;

/**
 * A verdict with its reasons and evidence. Its text is the verdict for a console.
 *
 * @param report the evidence by pass, and the tasks lost, gained and broken. A task is lost or
 *     gained when its share of passes moved by a half or more, which can happen by chance
 * @param heading what was judged against what
 * @param reasons sentences that name tasks by id, and quote none
 * @param error what kept a trial from being scored, or else empty. It may quote a canary, so only
 *     the console shows it
 * @param spent what the candidate's trials cost
 * @param baselineTrials those that a runnable baseline played for this gate
 * @param candidatesJudged by this set, this one included, as far as the baseline's folder knows
 * @param results the candidate's run, which holds canary text and answers
 */
public record GateResult(
    GateReport report,
    String heading,
    List<String> reasons,
    String error,
    Bill spent,
    long baselineTrials,
    Bill baselineSpent,
    int candidatesJudged,
    List<String> notes,
    Results results) {

  public Verdict verdict() {
    return report.verdict();
  }

  public boolean passed() {
    return verdict() == Verdict.PASS;
  }

  /** For a pull request or a job's summary. */
  public String toMarkdown() {
    return GateText.markdown(this);
  }

  /** One test case, which fails on BLOCK and is an error on INCONCLUSIVE. */
  public String toJunitXml() {
    return GateXml.of(this);
  }

  /** Writes gate.md, gate.xml and the run's reports. */
  public void writeReports(Path folder) {
    GateFiles.write(this, folder);
  }

  @Override
  public String toString() {
    return GateText.console(this);
  }
}
