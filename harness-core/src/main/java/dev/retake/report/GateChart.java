package dev.retake.report;

import dev.retake.report.Chart.Axis;
import dev.retake.report.Chart.Series;
import java.util.ArrayList;
import java.util.List;

/** A gate's two bets, pass by pass, against the heights at which they decide. */
final class GateChart {
  private GateChart() {}

  static Chart of(GateReport.Evidence evidence) {
    List<GateReport.Pass> passes = new ArrayList<>(evidence.passes());
    passes.add(0, new GateReport.Pass(0, 0));
    return new Chart(
        "Evidence by pass",
        "A line that reaches its own threshold decides. A broken task or a missed bar blocks by"
            + " itself.",
        "line",
        new Axis("pass over the canary set", "whole"),
        new Axis("evidence", "decimal"),
        Chart.range(0, passes.size() - 1),
        List.of(),
        List.of(
            Series.of("for PASS", "good", passes.size(), i -> passes.get(i).forPass()),
            Series.of("for BLOCK", "bad", passes.size(), i -> passes.get(i).forBlock())),
        List.of(
            Series.of("PASS threshold", "good", 1, i -> evidence.passThreshold()),
            Series.of("BLOCK threshold", "bad", 1, i -> evidence.blockThreshold())));
  }
}
