package dev.retake.check;

import static java.util.Objects.requireNonNull;

/**
 * What a check made of an answer.
 *
 * @param score from 0 to 1; it picks the best answer when none passes
 * @param feedback what the agent may be told. Only its last 800 characters reach a prompt
 * @param reasoning kept in the journal and never shown to the agent; empty for most checks
 */
public record CheckResult(boolean passed, double score, String feedback, String reasoning) {
  private static final CheckResult PASS = new CheckResult(true, 1, "", "");

  public CheckResult {
    if (!(score >= 0 && score <= 1)) {
      throw new IllegalArgumentException("score must be from 0 to 1, but was " + score);
    }
    requireNonNull(feedback, "feedback must not be null");
  }

  public static CheckResult pass() {
    return PASS;
  }

  public static CheckResult fail(String feedback) {
    return new CheckResult(false, 0, feedback, "");
  }

  public CheckResult withScore(double value) {
    return new CheckResult(passed, value, feedback, reasoning);
  }

  public CheckResult withFeedback(String text) {
    return new CheckResult(passed, score, text, reasoning);
  }

  public CheckResult withReasoning(String text) {
    return new CheckResult(passed, score, feedback, text);
  }
}
