package dev.retake.stats;

/** How much evidence a comparison or a gate will need. */
public final class Planner {
  /** The variance of one trial of a typical task, for when nothing has been measured. */
  public static final double DEFAULT_NOISE = 0.12;

  /** The variance of the true differences between tasks, for when there is no pilot. */
  public static final double DEFAULT_SPREAD = 0.02;

  private Planner() {}

  /** The tasks needed to detect a difference at the 5% level, two-sided, with 80% power. */
  public static long tasksToDetect(double difference, double noise, int epochs, double spread) {
    return (long)
        Math.ceil(
            7.849 * (spread + 2 * noise / epochs) / (difference * difference)
                + 1.921
                + 2 / (difference * epochs));
  }

  /** The candidate trials that a gate takes on average, if its first pass isn't already more. */
  public static long gateTrials(double noise, double margin, int baselineRatio, double beta) {
    double square = margin * margin;
    return (long)
        Math.ceil(
            25 + 2 * Math.log(1 / beta) * (noise * (1 + 1.0 / baselineRatio) + square) / square);
  }
}
