package dev.retake.check;

import dev.retake.input.Text;
import java.util.List;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** Tells what an answer says from what it merely repeats of what the agent was given. */
final class Echo {
  private record Copies(TreeSet<Integer> starts, int length) {
    // The whole of a text may be the right answer, as when the task is to repeat it.
    boolean enclose(MatchResult span) {
      Integer start = starts.floor(span.start());
      return start != null && span.end() <= start + length && span.end() - span.start() < length;
    }
  }

  private final String answer;
  private final List<Copies> copies;

  /** Works on the texts as {@code normal} rewrites them. */
  Echo(Attempt attempt, UnaryOperator<String> normal) {
    String text = normal.apply(Text.afterThinking(attempt.answer())).strip();
    answer = text;
    copies =
        Stream.concat(Stream.of(attempt.task().input()), attempt.given().stream())
            .distinct()
            .map(given -> copies(normal.apply(given).strip(), text))
            .toList();
  }

  private static Copies copies(String given, String answer) {
    TreeSet<Integer> starts = new TreeSet<>();
    int at = given.isEmpty() ? -1 : answer.indexOf(given);
    for (; at >= 0; at = answer.indexOf(given, at + given.length())) {
      starts.add(at);
    }
    return new Copies(starts, given.length());
  }

  String answer() {
    return answer;
  }

  /** Whether a span of the answer is more than a part of something repeated. */
  boolean isOwn(MatchResult span) {
    return copies.stream().noneMatch(each -> each.enclose(span));
  }

  boolean findsOwn(Matcher matcher) {
    return matcher.results().anyMatch(this::isOwn);
  }
}
