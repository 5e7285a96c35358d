package dev.retake.gate;

/**
 * Gives passes, reruns and baselines epoch numbers of their own. An agent may seed itself by the
 * epoch, and would otherwise repeat a trial where the statistics need a fresh one.
 */
final class Epochs {
  static final int MOST_PASSES = 5_000;
  private static final int BEFORE_BASELINE = 10_000;

  private Epochs() {}

  /** For a task's second try, its third, and so on. */
  static int ofTry(int number) {
    return MOST_PASSES + number - 1;
  }

  /** For the baseline result at this index, from 0. */
  static int ofBaseline(int index) {
    return BEFORE_BASELINE + index + 1;
  }
}
