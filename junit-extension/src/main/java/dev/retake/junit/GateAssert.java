package dev.retake.junit;

import dev.retake.gate.GateResult;
import dev.retake.report.GateReport.Verdict;
import org.assertj.core.api.AbstractAssert;

/** Assertions on a gate's verdict. A failure shows the verdict in full. */
public final class GateAssert extends AbstractAssert<GateAssert, GateResult> {
  GateAssert(GateResult result) {
    super(result, GateAssert.class);
  }

  /** INCONCLUSIVE fails this as BLOCK does. */
  public GateAssert passed() {
    return hasVerdict(Verdict.PASS);
  }

  public GateAssert hasVerdict(Verdict verdict) {
    isNotNull();
    if (actual.verdict() != verdict) {
      throw failure("Expected the verdict %s, but got:%n%s", verdict, actual);
    }
    return this;
  }
}
