package dev.retake.evolve;

import java.util.Locale;

/** The guards, in the order in which they are asked: the cheapest first. */
public enum Guard {
  ZONES,
  PROPOSER,
  FABRICATION,
  NEGATIVE_EVIDENCE,
  CONTRADICTION,
  RATE,
  CANARY;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
