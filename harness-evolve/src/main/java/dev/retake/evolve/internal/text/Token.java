package dev.retake.evolve.internal.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tartarus.snowball.ext.EnglishStemmer;

/** A word or mark of a text, with the part that it plays in its clause. */
record Token(Kind kind, String stem) {
  enum Kind {
    WORD,
    NEGATION,
    CONDITION,
    CLAUSE_END
  }

  private static final String LOOK_NEGATIVE = "不[同断仅但管论]|[分特区识类级性个差]别|未[来知]|not (?:only|just)\\b";
  private static final String NEGATION =
      "不[要得能可应]?|别|切?勿|禁止|严禁|避免|没有?|无需|未|忘记|省略"
          + "|(?:instead of|rather than|leave out|not|no|never|cannot|dont|\\p{L}+n't|without"
          + "|refrain|(?:avoid|omit|skip|forg[eo]t)\\p{L}*)\\b";
  private static final String CLAUSE_END = "[,;:.!?。\\n]|但是?|而是|(?:but|then|instead)\\b";
  private static final String CONDITION = "如果|若|(?:if|when|whenever|unless)\\b";
  private static final Pattern TOKEN =
      Pattern.compile(
          "%s|(?<negation>%s)|(?<end>%s)|(?<condition>%s)|%s"
              .formatted(LOOK_NEGATIVE, NEGATION, CLAUSE_END, CONDITION, Words.WORD));

  // A space ends every token but the phrases above, whose first words these are.
  private static final List<String> OPEN_A_PHRASE = List.of("not", "instead", "rather", "leave");

  // Matching and stemming each word anew would be half the cost of reading a ledger.
  private static final int MOST_REMEMBERED = 50_000;
  private static final int LONGEST_REMEMBERED = 24;
  private static final Map<String, List<Token>> REMEMBERED = new ConcurrentHashMap<>();

  /** The tokens, without filler words. */
  static List<Token> in(String text) {
    List<Token> tokens = new ArrayList<>();
    String phrase = "";
    for (String word : Words.fold(text).split(" ", -1)) {
      phrase = phrase.isEmpty() ? word : phrase + " " + word;
      if (OPEN_A_PHRASE.stream().noneMatch(word::endsWith)) {
        tokens.addAll(phrase.length() > LONGEST_REMEMBERED ? scan(phrase) : remembered(phrase));
        phrase = "";
      }
    }
    tokens.addAll(remembered(phrase));
    return tokens;
  }

  static String stem(String word) {
    var stemmer = new EnglishStemmer();
    stemmer.setCurrent(word);
    stemmer.stem();
    return stemmer.getCurrent();
  }

  private static List<Token> remembered(String phrase) {
    if (REMEMBERED.size() > MOST_REMEMBERED) {
      REMEMBERED.clear();
    }
    return REMEMBERED.computeIfAbsent(phrase, Token::scan);
  }

  private static List<Token> scan(String phrase) {
    List<Token> tokens = new ArrayList<>();
    for (Matcher match = TOKEN.matcher(phrase); match.find(); ) {
      if (match.group("negation") != null) {
        tokens.add(new Token(Kind.NEGATION, ""));
      } else if (match.group("end") != null) {
        tokens.add(new Token(Kind.CLAUSE_END, ""));
      } else if (match.group("condition") != null) {
        tokens.add(new Token(Kind.CONDITION, ""));
      } else if (!Words.FILLER.contains(match.group())) {
        tokens.add(new Token(Kind.WORD, stem(match.group())));
      }
    }
    return List.copyOf(tokens);
  }
}
