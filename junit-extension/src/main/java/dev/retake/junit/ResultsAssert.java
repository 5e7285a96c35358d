package dev.retake.junit;

import dev.retake.report.Results;
import dev.retake.stats.Summary;
import org.assertj.core.api.AbstractAssert;

/** Assertions on a run, and the way to those on its arms, comparisons and trials. */
public final class ResultsAssert extends AbstractAssert<ResultsAssert, Results> {
  ResultsAssert(Results results) {
    super(results, ResultsAssert.class);
  }

  /** Every planned trial was scored. */
  public ResultsAssert isComplete() {
    isNotNull();
    if (!actual.summary().complete()) {
      throw failure(
          "Expected a complete run, but %s", FailureText.shortfall(actual.summary().arms()));
    }
    return this;
  }

  public ArmAssert arm(String name) {
    isNotNull();
    return new ArmAssert(actual.summary().arm(name));
  }

  /** Fails if the run is incomplete, since the missing trials could turn the comparison. */
  public ComparisonAssert comparison(String arm, String against) {
    isComplete();
    Summary summary = actual.summary();
    return new ComparisonAssert(
        summary
            .comparison(summary.arm(arm).name(), summary.arm(against).name())
            .orElseThrow(
                () -> failure("The run has no comparison of \"%s\" with \"%s\".", arm, against)));
  }

  public TrialAssert trial(String task, String arm, int epoch) {
    isNotNull();
    return new TrialAssert(actual.trial(task, arm, epoch));
  }
}
