package dev.retake.stats;

import org.jspecify.annotations.Nullable;

/** A value with its 95% interval. The limits are null with fewer than two tasks. */
public record Estimate(double value, @Nullable Double low, @Nullable Double high) {}
