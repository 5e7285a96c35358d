package dev.retake.input;

import java.util.Collection;
import java.util.Comparator;
import java.util.stream.IntStream;

/** Words an unknown name's error, with the nearest known name. */
final class Spelling {
  private Spelling() {}

  static String unknown(String kind, String shown, String word, Collection<String> known) {
    String start = "unknown " + kind + " \"" + Text.head(shown, 60) + "\".";
    return known.stream()
        .min(Comparator.comparingInt(name -> distance(Text.head(word, 60), name)))
        .map(
            name ->
                start + " Did you mean \"" + name + "\"? Known: " + String.join(", ", known) + ".")
        .orElse(start + " Remove it.");
  }

  private static int distance(String from, String to) {
    int[] previous = IntStream.rangeClosed(0, to.length()).toArray();
    for (int i = 1; i <= from.length(); i++) {
      int[] row = new int[previous.length];
      row[0] = i;
      for (int j = 1; j < row.length; j++) {
        int swap = from.regionMatches(true, i - 1, to, j - 1, 1) ? 0 : 1;
        row[j] = Math.min(previous[j - 1] + swap, Math.min(previous[j], row[j - 1]) + 1);
      }
      previous = row;
    }
    return previous[to.length()];
  }
}
