package dev.retake.gate;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Every task must pass at least so many of its first trials, as in "8 of 10". */
public record TaskBar(int passes, int trials) {
  private static final Pattern SPELLING = Pattern.compile("(\\d{1,4}) +of +(\\d{1,4})");

  public TaskBar {
    if (passes < 1 || passes > trials || trials > Epochs.MOST_PASSES) {
      throw new IllegalArgumentException(
          "perTask must ask for at least 1 and at most all of up to %d trials, but was %d of %d"
              .formatted(Epochs.MOST_PASSES, passes, trials));
    }
  }

  /** Reads text such as "8 of 10". */
  public static TaskBar parse(String text) {
    Matcher parts = SPELLING.matcher(text.strip());
    if (!parts.matches()) {
      throw new IllegalArgumentException(
          "perTask must be written like \"8 of 10\", but was \"" + text + "\"");
    }
    return new TaskBar(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
  }

  @Override
  public String toString() {
    return passes + " of " + trials;
  }
}
