package dev.retake.check;

import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.regex.Matcher;

/** Tells what an answer says from what it merely repeats of the task's input. */
final class Echo {
  private Echo() {}

  /** Accepts a span of the answer unless it is a mere part of a copy of the input. */
  static BiPredicate<Integer, Integer> ownWords(String answer, String input) {
    String copy = input.strip();
    TreeSet<Integer> starts = new TreeSet<>();
    int at = copy.isEmpty() ? -1 : answer.indexOf(copy);
    for (; at >= 0; at = answer.indexOf(copy, at + copy.length())) {
      starts.add(at);
    }
    return (start, end) -> {
      Integer from = starts.floor(start);
      return from == null || end > from + copy.length() || end - start == copy.length();
    };
  }

  /** Whether the matcher finds anything in the answer's own words. */
  static boolean findsOwn(Matcher matcher, String answer, String input) {
    BiPredicate<Integer, Integer> own = ownWords(answer, input);
    return matcher.results().anyMatch(found -> own.test(found.start(), found.end()));
  }
}
