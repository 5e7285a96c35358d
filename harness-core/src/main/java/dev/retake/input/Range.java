package dev.retake.input;

/** Checks a whole number against its limits. */
public final class Range {
  private Range() {}

  /** The value, or an IllegalArgumentException that names the setting and its limits. */
  public static int check(String name, long value, int least, int most) {
    if (value < least || value > most) {
      throw new IllegalArgumentException(
          name + " must be from " + least + " to " + most + ", but was " + value);
    }
    return (int) value;
  }
}
