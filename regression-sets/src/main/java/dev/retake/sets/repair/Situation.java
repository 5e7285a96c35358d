package dev.retake.sets.repair;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the condition of a piece of advice is held against: the code and its latest failures. */
record Situation(Code code, List<Failure> failures) {
  /** The words for what code can hold, and how to spot it there. */
  private static final Map<String, String> FEATURES =
      Map.of(
          "loops?", "\\b(for|while) ?\\(",
          "branch(es)?|if statements?", "\\bif ?\\(| \\? ",
          "arrays?", "\\[]",
          "strings?", "\\bString\\b",
          "collections?|lists?|maps?", "\\b(List|Map|Set|Deque)<",
          "divi(sions?|des)", " [/%]=? ",
          "multipli(cations?|es)", " \\*=? ",
          "calls?", "\\.\\w+\\(",
          "returns a boolean", "\\bboolean \\w+\\(",
          "returns a (long|double)", "\\b(long|double) \\w+\\(");

  private static final Pattern NEGATION = Pattern.compile("\\b(no|not|without)\\b|n't\\b");
  private static final Pattern OR = Pattern.compile("\\bor\\b");
  private static final Pattern AND = Pattern.compile("\\band\\b");

  /** A condition in words that the agent doesn't know is never met. */
  boolean meets(String condition) {
    return OR.splitAsStream(condition)
        .anyMatch(all -> AND.splitAsStream(all).allMatch(this::holds));
  }

  private boolean holds(String claim) {
    List<FailureKind> named =
        Arrays.stream(FailureKind.values()).filter(s -> s.isNamedIn(claim)).toList();
    if (!named.isEmpty()) {
      return failures.stream().map(Failure::kind).anyMatch(named::contains);
    }
    List<String> marks = marksNamedIn(claim).toList();
    boolean present = marks.stream().allMatch(mark -> finds(mark, code.text()));
    return !marks.isEmpty() && present != NEGATION.matcher(claim).find();
  }

  private static Stream<String> marksNamedIn(String claim) {
    return FEATURES.entrySet().stream()
        .filter(feature -> finds("\\b(" + feature.getKey() + ")\\b", claim))
        .map(Map.Entry::getValue);
  }

  private static boolean finds(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).find();
  }
}
