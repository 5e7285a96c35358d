package dev.retake.report;

import dev.retake.stats.Comparison;
import java.util.Locale;

/** How a verdict is coloured. */
enum Tone {
  GOOD,
  BAD,
  OPEN,
  PLAIN;

  static Tone of(Comparison comparison) {
    return comparison.better() ? GOOD : comparison.worse() ? BAD : OPEN;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
