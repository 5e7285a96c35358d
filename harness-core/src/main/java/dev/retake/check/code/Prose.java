package dev.retake.check.code;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Tells sentences from code where no fence does. */
final class Prose {
  private static final Pattern SENTENCE =
      Pattern.compile("\\**[A-Z][A-Za-z']*[,!.:]?\\**(?: [A-Za-z`'\"*].*)?(?<![{};(,\\\\])");
  private static final Pattern STATEMENT = Pattern.compile("^[\\w, *]+=|[{;] *//");

  private Prose() {}

  /** The code between the sentences that introduce and explain it. */
  static String strip(String text, Language language) {
    List<String> lines = List.of(text.split("\n", -1));
    Predicate<String> opens =
        line -> !isSentence(line) && language.opening().matcher(line).lookingAt();
    int[] code = IntStream.range(0, lines.size()).filter(i -> opens.test(lines.get(i))).toArray();
    if (code.length == 0 || language.tags().isEmpty()) {
      return text;
    }
    int from = lines.subList(0, code[0]).stream().anyMatch(Prose::isSentence) ? code[0] : 0;
    int to = code[code.length - 1] + 1;
    while (to < lines.size() && !isSentence(lines.get(to))) {
      to++;
    }
    String kept = String.join("\n", lines.subList(from, to));
    // A sentence inside a string or comment is not prose, and cutting there would leave it open.
    boolean cutOpen =
        kept.split("\"\"\"|'''", -1).length % 2 == 0
            || lines.subList(0, from).stream().anyMatch(line -> line.startsWith("/*"));
    return cutOpen ? text : kept;
  }

  static boolean isSentence(String line) {
    return SENTENCE.matcher(line.stripTrailing()).matches() && !STATEMENT.matcher(line).find();
  }
}
