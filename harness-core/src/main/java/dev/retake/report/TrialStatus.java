package dev.retake.report;

import dev.retake.trial.Trial;
import java.util.Locale;

/** What became of a trial. The page knows these by their position. */
enum TrialStatus {
  UNSOLVED,
  SOLVED,
  ERROR,
  UNFINISHED;

  static TrialStatus of(Trial trial) {
    if (trial.finished()) {
      return trial.solved() ? SOLVED : UNSOLVED;
    }
    return trial.error().isPresent() ? ERROR : UNFINISHED;
  }

  @SuppressWarnings("EnumOrdinal") // Written and read by the same build, within one file.
  int position() {
    return ordinal();
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
