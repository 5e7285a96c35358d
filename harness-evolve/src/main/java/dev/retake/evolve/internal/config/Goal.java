package dev.retake.evolve.internal.config;

import dev.retake.input.Fields;
import java.util.List;

/**
 * What a candidate must gain on the development set, chosen before any trial is run.
 *
 * @param epochs fresh trials of each task, on each side
 */
public record Goal(Metric metric, int epochs) {
  private static final int MOST_EPOCHS = 1_000;

  /** More solved trials, or fewer calls. */
  public enum Metric {
    SUCCESS,
    CALLS
  }

  static Goal from(Fields file) {
    Fields gain = file.section("gain", "metric").allow("metric", "epochs");
    boolean calls =
        gain.has("metric") && gain.choice("metric", List.of("success", "calls")).equals("calls");
    int epochs = Policy.atLeast(1, gain, "epochs", 3);
    if (epochs > MOST_EPOCHS) {
      throw gain.error(
          "epochs", "\"epochs\" must be at most " + MOST_EPOCHS + ", but was " + epochs + ".");
    }
    return new Goal(calls ? Metric.CALLS : Metric.SUCCESS, epochs);
  }
}
