package dev.retake.benchmarks;

import java.util.Arrays;

/** The figure that benchmarks report, since one busy spell doesn't move it. */
public final class Median {
  private Median() {}

  public static double of(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }
}
