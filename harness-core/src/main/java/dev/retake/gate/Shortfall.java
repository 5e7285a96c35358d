package dev.retake.gate;

/**
 * Why some trial that was asked for has no score.
 *
 * @param summary in Retake's own words, so that it may be published
 * @param error one error's text, which may quote a canary or an answer; empty if there was none
 */
record Shortfall(String summary, String error) {
  Shortfall ofTheBaseline() {
    return new Shortfall("on the baseline, " + summary, error);
  }

  @Override
  public String toString() {
    return error.isEmpty() ? summary : summary + ", such as: " + error;
  }
}
