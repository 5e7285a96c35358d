package dev.retake.evolve.internal.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tartarus.snowball.ext.EnglishStemmer;

/**
 * A word's stem, with the sense that its clause gives it.
 *
 * @param conditional whether it only says when the advice applies
 */
record Term(String stem, boolean negated, boolean conditional) {
  private static final String LOOK_NEGATIVE = "不[同断仅但管论]|[分特区识类级性个差]别|未[来知]|not (?:only|just)\\b";
  private static final String NEGATION =
      "不[要得能可应]?|别|切?勿|禁止|严禁|避免|没有?|无需|未|忘记|省略|(?:instead of|rather"
          + " than|not|no|never|cannot|dont|\\p{L}+n't|without|avoid\\p{L}*|omit\\p{L}*|skip\\p{L}*|forg[eo]t\\p{L}*|refrain|leave"
          + " out)\\b";
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?<plain>%s)|(?<negation>%s)|(?<end>[,;:.!?。\\n]|但是?|而是|(?:but|then|instead)\\b)|(?<condition>如果|若|(?:if|when|whenever|unless)\\b)|%s"
              .formatted(LOOK_NEGATIVE, NEGATION, Words.WORD));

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
    var stemmer = new EnglishStemmer();
    List<Term> terms = new ArrayList<>();
    boolean negated = false;
    boolean conditional = false;
    Matcher token = TOKEN.matcher(Words.fold(text));
    while (token.find()) {
      if (token.group("negation") != null) {
        negated = !negated;
      } else if (token.group("end") != null) {
        negated = false;
        conditional = false;
      } else if (token.group("condition") != null) {
        negated = false;
        conditional = true;
      } else if (!Words.FILLER.contains(token.group())) {
        String stem = stem(stemmer, token.group());
        terms.add(
            new Term(
                OPPOSITES.getOrDefault(stem, stem),
                negated != OPPOSITES.containsKey(stem),
                conditional));
        // What follows "before" or "after" is a moment, which a prohibition doesn't reach.
        negated &= !stem.equals("befor") && !stem.equals("after");
      }
    }
    return terms;
  }

  private static String stem(EnglishStemmer stemmer, String word) {
    stemmer.setCurrent(word);
    stemmer.stem();
    return stemmer.getCurrent();
  }

  private static Map<String, String> opposites(String... pairs) {
    var stemmer = new EnglishStemmer();
    return Stream.of(pairs)
        .map(pair -> pair.split(" ", 2))
        .collect(
            Collectors.toUnmodifiableMap(
                pair -> stem(stemmer, pair[1]), pair -> stem(stemmer, pair[0])));
  }
}
