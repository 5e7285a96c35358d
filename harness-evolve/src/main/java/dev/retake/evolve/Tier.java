package dev.retake.evolve;

import dev.retake.input.BadInputException;
import java.util.Locale;
import java.util.stream.Stream;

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

  /** The tier of the files with this number. */
  public static Tier numbered(int number) {
    return Stream.of(NOTES, BLOCK, RULES)
        .filter(tier -> tier.number == number)
        .findFirst()
        .orElseThrow(
            () -> new BadInputException("The tier must be 3, 4 or 5, but was " + number + "."));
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
