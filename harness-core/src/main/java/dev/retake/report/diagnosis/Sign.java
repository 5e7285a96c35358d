package dev.retake.report.diagnosis;

/** What one trial shows of a symptom. */
enum Sign {
  /** The trial gave the symptom no chance to show. */
  UNTESTED,
  ABSENT,
  PRESENT;

  static Sign of(boolean present) {
    return present ? PRESENT : ABSENT;
  }

  /** Present if at least half of the trial's occasions show it. */
  static Sign ofHalf(long showing, long occasions) {
    return occasions == 0 ? UNTESTED : of(2 * showing >= occasions);
  }
}
