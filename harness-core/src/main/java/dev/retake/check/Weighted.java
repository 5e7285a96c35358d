package dev.retake.check;

/** A check and how much its score counts in {@link Checks#weighted}. */
public record Weighted(Check check, double weight) {
  public Weighted {
    if (!(weight > 0 && weight <= 1e9)) {
      throw new IllegalArgumentException(
          "weight must be above 0 and at most 1e9, but was " + weight);
    }
  }
}
