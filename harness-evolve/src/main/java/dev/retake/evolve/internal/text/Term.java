package dev.retake.evolve.internal.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A word's stem, with the sense that its clause gives it.
 *
 * @param conditional whether it only says when the advice applies
 */
record Term(String stem, boolean negated, boolean conditional) {
  /** The second of each pair is read as the negation of the first. */
  private static final Map<String, String> OPPOSITES =
      opposites(
          "before after",
          "enable disable",
          "increase decrease",
          "uppercase lowercase",
          "ascending descending",
          "up down",
          "long short",
          "verbose concise",
          "add remove",
          "allow forbid",
          "include exclude",
          "accept reject",
          "more less",
          "maximum minimum",
          "前 后",
          "大 小",
          "升 降",
          "增 减");

  static List<Term> in(String text) {
    List<Term> terms = new ArrayList<>();
    boolean negated = false;
    boolean conditional = false;
    for (Token token : Token.in(text)) {
      switch (token.kind()) {
        case NEGATION -> negated = !negated;
        case CONDITION, CLAUSE_END -> {
          negated = false;
          conditional = token.kind() == Token.Kind.CONDITION;
        }
        case WORD -> {
          String stem = token.stem();
          terms.add(
              new Term(
                  OPPOSITES.getOrDefault(stem, stem),
                  negated != OPPOSITES.containsKey(stem),
                  conditional));
          // What follows "before" or "after" is a moment, which a prohibition doesn't reach.
          negated &= !stem.equals("befor") && !stem.equals("after");
        }
      }
    }
    return terms;
  }

  private static Map<String, String> opposites(String... pairs) {
    return Stream.of(pairs)
        .map(pair -> pair.split(" ", 2))
        .collect(
            Collectors.toUnmodifiableMap(pair -> Token.stem(pair[1]), pair -> Token.stem(pair[0])));
  }
}
