package dev.retake.sandbox;

/**
 * The cause of the error when a program that had started ends with the status of SIGINT or SIGTERM.
 * One run can't tell whether it was stopped from outside or did that itself.
 */
public final class Signalled extends Exception {
  private static final long serialVersionUID = 1;

  private final int status;

  Signalled(int status) {
    super("status " + status);
    this.status = status;
  }

  public int status() {
    return status;
  }
}
