package dev.retake.task;

/** Names a trial: one task in one arm in one epoch. Epochs count from 1. */
public record TrialId(String task, String arm, int epoch) {
  @Override
  public String toString() {
    return task + " [" + arm + ", epoch " + epoch + "]";
  }
}
