package dev.retake.report;

import dev.retake.report.Chart.Axis;
import dev.retake.report.Chart.Kind;
import dev.retake.report.Chart.Series;
import dev.retake.report.Chart.Unit;
import java.util.ArrayList;
import java.util.List;

/** A gate's two bets, pass by pass, against the heights at which they decide. */
final class GateChart {
  private GateChart() {}

  static Chart of(GateReport.Evidence evidence) {
    List<GateReport.Pass> passes = new ArrayList<>(evidence.passes());
    passes.add(0, new GateReport.Pass(0, 0));
    return Chart.of(
            Kind.LINE,
            "Evidence by pass",
            "A line that reaches its own threshold decides. A broken task or a missed bar blocks by"
                + " itself.")
        .across(Axis.whole("pass over the canary set"), Chart.range(0, passes.size() - 1))
        .showing(
            new Axis("evidence", Unit.DECIMAL),
            List.of(
                Series.of("for PASS", "good", passes.size(), i -> passes.get(i).forPass()),
                Series.of("for BLOCK", "bad", passes.size(), i -> passes.get(i).forBlock())))
        .withLevels(
            List.of(
                Series.of("PASS threshold", "good", 1, i -> evidence.passThreshold()),
                Series.of("BLOCK threshold", "bad", 1, i -> evidence.blockThreshold())));
  }
}
