package dev.retake.check;

import dev.retake.agent.Description;
import dev.retake.input.Fields;
import dev.retake.task.Task;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** Looks in the answer for a pattern: a fixed one, or else each task's own. */
record RegexCheck(@Nullable Pattern fixed, String field) implements BuiltInCheck {
  private static final long MOST_STEPS = 100_000_000;

  static RegexCheck from(Fields spec) {
    spec.allow("type", "pattern", "field");
    if (spec.has("pattern") && spec.has("field")) {
      throw spec.error("field", "give either \"pattern\" or \"field\", not both.");
    }
    return new RegexCheck(
        spec.has("pattern") ? spec.valid("pattern", () -> compile(spec.text("pattern"))) : null,
        spec.text("field", "expected"));
  }

  static Pattern compile(String regex) {
    try {
      Pattern pattern = Pattern.compile(regex);
      if (pattern.matcher("").find() && pattern.matcher("\uffff \uffff").find()) {
        throw new IllegalArgumentException(
            "the pattern is found in any text; anchor it with ^ and $");
      }
      return pattern;
    } catch (PatternSyntaxException e) {
      throw new IllegalArgumentException(
          "the pattern is not a regular expression: " + e.getDescription(), e);
    }
  }

  @Override
  public CheckResult check(Attempt attempt) {
    Echo echo = new Echo(attempt, text -> text.replace("\r\n", "\n"));
    Matcher matcher = pattern(attempt.task()).matcher(new Metered(echo.answer()));
    try {
      return echo.findsOwn(matcher)
          ? CheckResult.pass()
          : CheckResult.fail("The reply fails to match the expected pattern.");
    } catch (StackOverflowError e) {
      throw tooHard();
    }
  }

  private Pattern pattern(Task task) {
    try {
      return fixed != null ? fixed : compile(task.field(field));
    } catch (IllegalArgumentException e) {
      throw task.error("has an unusable \"" + field + "\": " + e.getMessage() + ".");
    }
  }

  private static IllegalStateException tooHard() {
    return new IllegalStateException(
        "The pattern backtracks too much on this answer. Simplify it, or make its repeats"
            + " possessive (*+).");
  }

  @Override
  public void validate(Task task) {
    pattern(task);
  }

  @Override
  public Set<String> fields() {
    return fixed == null ? Set.of(field) : Set.of();
  }

  @Override
  public Description description() {
    return Description.of(
        fixed == null
            ? Map.of("type", "regex", "field", field)
            : Map.of("type", "regex", "pattern", fixed.pattern()));
  }

  /** A match can't be interrupted, so a runaway one is stopped by counting its reads. */
  private static final class Metered implements CharSequence {
    private final String text;
    private long steps;

    Metered(String text) {
      this.text = text;
    }

    @Override
    public char charAt(int index) {
      if (++steps > MOST_STEPS) {
        throw tooHard();
      }
      return text.charAt(index);
    }

    @Override
    public int length() {
      return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
      return text.subSequence(start, end);
    }

    @Override
    public String toString() {
      return text;
    }
  }
}
