package dev.retake.evolve.lesson;

import java.util.Locale;

/** Where a lesson lives. */
public enum Tier {
  MEMORY(1),
  NOTES(3),
  BLOCK(4),
  RULES(5);

  private final int number;

  Tier(int number) {
    this.number = number;
  }

  public int number() {
    return number;
  }

  public boolean isBelow(Tier other) {
    return number < other.number;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
