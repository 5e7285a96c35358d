package dev.retake.stats;

/**
 * How much an arm varies from epoch to epoch.
 *
 * @param passRateSd the standard deviation of the pass rate across epochs
 * @param roundsSd the same, of the mean rounds spent
 * @param flakyShare the share of tasks solved in some epochs only
 * @param noise the mean variance of one trial of a task
 */
public record Stability(double passRateSd, double roundsSd, double flakyShare, double noise) {}
