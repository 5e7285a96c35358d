package dev.retake.junit;

import dev.retake.gate.GateResult;
import dev.retake.report.Results;
import dev.retake.stats.ArmSummary;
import dev.retake.stats.Comparison;
import dev.retake.trial.Trial;

/** AssertJ assertions whose failures show the evidence. Import them beside AssertJ's own. */
public final class RetakeAssertions {
  private RetakeAssertions() {}

  public static ResultsAssert assertThat(Results results) {
    return new ResultsAssert(results);
  }

  public static TrialAssert assertThat(Trial trial) {
    return new TrialAssert(trial);
  }

  public static ArmAssert assertThat(ArmSummary arm) {
    return new ArmAssert(arm);
  }

  public static ComparisonAssert assertThat(Comparison comparison) {
    return new ComparisonAssert(comparison);
  }

  public static GateAssert assertThat(GateResult result) {
    return new GateAssert(result);
  }
}
