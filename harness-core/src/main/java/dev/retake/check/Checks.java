package dev.retake.check;

import dev.retake.input.Fields;
import java.math.BigDecimal;
import java.util.List;

/** The built-in checks. None of them puts the expected value in its feedback. */
public final class Checks {
  private Checks() {}

  /** The answer is the expected text. */
  public static TextCheck exact() {
    return TextCheck.exact();
  }

  /** The answer has the expected text, or each of a list, as whole words. */
  public static TextCheck contains() {
    return TextCheck.contains();
  }

  /** The expected value is a regular expression that is found in the answer. */
  public static Check regex() {
    return new RegexCheck(null, "expected");
  }

  /** This regular expression is found in the answer. */
  public static Check regex(String pattern) {
    return new RegexCheck(RegexCheck.compile(pattern), "expected");
  }

  /** The number that the answer marks as its result, or else its last, is the expected one. */
  public static NumberCheck number() {
    return new NumberCheck("expected", BigDecimal.ZERO, false);
  }

  /** The check that a section of an experiment names, such as {@code {type: number}}. */
  public static Check from(Fields spec, Fields experiment) {
    return switch (spec.choice("type", List.of("exact", "contains", "regex", "number"))) {
      case "exact" -> TextCheck.exact(spec);
      case "contains" -> TextCheck.contains(spec);
      case "regex" -> RegexCheck.from(spec);
      default -> NumberCheck.from(spec);
    };
  }
}
