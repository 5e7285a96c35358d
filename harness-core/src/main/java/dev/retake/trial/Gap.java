package dev.retake.trial;

/**
 * Why a round could not be finished. It is never scored, and a resumed run takes it up again.
 *
 * @param error true for a fault such as an outage; false if the run was stopped
 */
public record Gap(boolean error, String reason) {
  public static Gap byError(String reason) {
    return new Gap(true, reason);
  }

  public static Gap byStop(String reason) {
    return new Gap(false, reason);
  }
}
