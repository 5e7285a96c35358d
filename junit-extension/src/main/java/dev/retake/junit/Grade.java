package dev.retake.junit;

import static java.util.Objects.requireNonNullElse;

import dev.retake.check.Attempt;
import dev.retake.check.Check;
import dev.retake.check.CheckResult;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;

/** A parameter for a body that has more to say about an answer than pass or fail. */
public final class Grade {
  private final Attempt attempt;
  private CheckResult result = CheckResult.pass();
  private boolean scored;
  private @Nullable AssertionError refusal;

  Grade(Attempt attempt) {
    this.attempt = attempt;
  }

  /**
   * Sets the score, from 0 to 1, which picks the best answer when none passes. Call it before the
   * assertion that may fail.
   */
  public void score(double value) {
    result = result.withScore(value);
    scored = true;
  }

  /**
   * Asserts that the answer passes a check, and keeps the check's score, feedback and reasoning.
   */
  public CheckResult by(Check check) throws Exception {
    check.validate(attempt.task());
    result = check.check(attempt);
    scored = false;
    if (!result.passed()) {
      refusal = new AssertionFailedError(result.feedback());
      throw refusal;
    }
    return result;
  }

  /** What stands before the body begins: the result of a check that has passed the answer. */
  void startFrom(CheckResult passed) {
    result = passed;
  }

  /** A check's refusal stands even if the body caught it. */
  CheckResult returned() {
    return result;
  }

  @SuppressWarnings("ReferenceEquality")
  CheckResult failed(AssertionError failure) {
    if (failure == refusal) {
      return result;
    }
    String feedback = requireNonNullElse(failure.getMessage(), "An assertion failed.").strip();
    // A check's full marks must not make an answer that the body refused the best one.
    double score = scored || !result.passed() ? result.score() : 0;
    return new CheckResult(false, score, feedback, result.reasoning());
  }
}
