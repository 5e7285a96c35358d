package dev.retake.gate;

import dev.retake.stats.Bill;

/**
 * What recording a baseline came to.
 *
 * @param complete false if it stopped early; any earlier baseline then stands, and recording again
 *     resumes
 * @param trials the trials that this recording played
 * @param message what was recorded and why, for people
 */
public record BaselineResult(boolean complete, long trials, Bill spent, String message) {
  @Override
  public String toString() {
    return message;
  }
}
