package dev.retake.check;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads numbers as people and models write them. */
final class Numerals {
  private static final int LONGEST = 1000;
  // Takes in all that hangs together, so that 2024-01-15 or 1,5 is never read as its last part.
  private static final Pattern NUMERAL =
      Pattern.compile(
          "(?<![\\p{Lu}\\p{Ll}\\d^])(?:(?<![)%-])-)?\\p{Sc}?"
              + "(?:\\d{1,3}(?: \\d{3}(?!\\d))++|\\d++|(?<!\\.)\\.\\d++)"
              + "(?:[.,:/^'-]\\d++|\\^-\\d++)*+(?:[eE][+-]?\\d++)?"
              + "(?: \\d++/\\d++(?!/)| ?(?:\\\\sqrt\\{?\\d*+|\\\\pi\\b|\u03c0|\u221a\\d*+))?");
  private static final Pattern MIXED = Pattern.compile("(-?)(\\d++) (\\d++/\\d++)");
  private static final Pattern DATE_OR_TIME =
      Pattern.compile("\\d{1,4}([-/.])\\d{1,2}\\1(?:\\d{1,2}|\\d{4})|\\d{1,2}(?::\\d\\d){1,2}");
  private static final Pattern MARKER =
      Pattern.compile(
          "(?im)(?:####(?![ *]*+\\d++[.)][ *]++\\p{L})|\\\\boxed\\{|^A:|\\banswer\\**+(?:"
              + " is\\b:?|:))[\\s*_`$\\\\(\\[]{0,12}+");
  private static final Pattern GOES_ON =
      Pattern.compile(
          "(?:\\*\\*)? *+(?:=|(?:[-+*/x\u00d7\u00f7]|\\\\(?:times|cdot|div)|or)"
              + " *+(?:\\*\\*)?\\p{Sc}?[\\d(])|\\. +[\\p{L}*].*\\n"
              + "+2\\. ");
  // Bold that follows a word, and so is no heading or label.
  private static final Pattern STRESSED = Pattern.compile("(?<=\\p{L} )\\*\\*[$\\\\(]{0,3}+");
  private static final Pattern OR = Pattern.compile("\\**,? or \\**");
  private static final Pattern LATEX_FRACTION =
      Pattern.compile("(\\d?)\\\\[dt]?frac\\{(\\d+)}\\{(\\d+)}");
  private static final Pattern THIN_SPACE = Pattern.compile("[\u00a0\u2009\u202f]|\\\\,");
  private static final Pattern PLAIN =
      Pattern.compile(
          "-?(?:[1-9]\\d{0,2}(?:[,"
              + " ']\\d{3})++|[1-9]\\d?(?:,\\d\\d){1,9},\\d{3}|\\d*+)(?:\\.\\d++)?(?:[eE][+-]?\\d{1,3})?");

  private Numerals() {}

  /**
   * The numeral that a reply's last marker points to, or else the one in bold in its last line, or
   * else its last. Empty if there is none, or if it is one of two that are offered.
   */
  static Optional<String> concluding(Attempt attempt) {
    Echo echo = new Echo(attempt, Numerals::plain);
    String text = echo.answer();
    int mark =
        MARKER
            .matcher(text)
            .results()
            .filter(echo::isOwn)
            .mapToInt(MatchResult::end)
            .max()
            .orElse(-1);
    boolean pointed = mark >= 0 && startsNumeral(text, mark);
    mark = pointed ? mark : stressed(text);
    MatchResult last = null;
    boolean hedged = false;
    for (Matcher found = NUMERAL.matcher(text); found.find(); ) {
      if (!echo.isOwn(found) || DATE_OR_TIME.matcher(found.group()).matches()) {
        continue;
      }
      hedged = last != null && OR.matcher(text).region(last.end(), found.start()).matches();
      last = found.toMatchResult();
      // A marker takes in the dollar signs after it, which may be LaTeX's or the numeral's.
      boolean marked = found.start() <= mark && mark < found.end();
      if (marked && !GOES_ON.matcher(text).region(found.end(), text.length()).lookingAt()) {
        break;
      }
    }
    return last == null || hedged ? Optional.empty() : Optional.of(last.group());
  }

  /** Where the only bold numeral of the last line begins, unless sums follow it; else -1. */
  private static int stressed(String text) {
    int[] marks =
        STRESSED
            .matcher(text)
            .region(text.lastIndexOf('\n') + 1, text.length())
            .results()
            .mapToInt(MatchResult::end)
            .filter(mark -> startsNumeral(text, mark))
            .toArray();
    return marks.length == 1 && text.indexOf('=', marks[0]) < 0 ? marks[0] : -1;
  }

  private static boolean startsNumeral(String text, int at) {
    return NUMERAL.matcher(text).region(at, text.length()).lookingAt();
  }

  /** The value of a numeral, with any currency or percent sign; empty if it is not one number. */
  static Optional<BigDecimal> value(String numeral, boolean decimalComma) {
    if (numeral.length() > LONGEST) {
      return Optional.empty();
    }
    String text = plain(numeral).replaceAll("\\p{Sc}|%$|^\\+", "").strip();
    if (decimalComma) {
      text = text.replace('.', '\0').replace(',', '.').replace('\0', ',');
    }
    Matcher mixed = MIXED.matcher(text);
    if (mixed.matches()) {
      return value(mixed.group(3), false)
          .map(new BigDecimal(mixed.group(2))::add)
          .map(sum -> mixed.group(1).isEmpty() ? sum : sum.negate());
    }
    int slash = text.indexOf('/');
    if (slash < 0) {
      return decimal(text);
    }
    Optional<BigDecimal> over = decimal(text.substring(0, slash));
    return decimal(text.substring(slash + 1))
        .filter(under -> under.signum() != 0)
        .flatMap(under -> over.map(top -> top.divide(under, MathContext.DECIMAL128)));
  }

  private static Optional<BigDecimal> decimal(String text) {
    try {
      return PLAIN.matcher(text).matches()
          ? Optional.of(new BigDecimal(text.replaceAll("[, ']", "")))
          : Optional.empty();
    } catch (NumberFormatException e) {
      return Optional.empty();
    }
  }

  private static String plain(String text) {
    String spaced = THIN_SPACE.matcher(text).replaceAll(" ");
    return LATEX_FRACTION
        .matcher(spaced)
        .replaceAll(fraction -> fraction.group(1).isEmpty() ? "$2/$3" : "$1 $2/$3")
        .replace("\\!", "")
        .replace("{,}", ",")
        .replace("\\$", "$")
        .replace('\u2212', '-')
        .replace('\u2013', '-')
        .replace("$-", "-$");
  }
}
