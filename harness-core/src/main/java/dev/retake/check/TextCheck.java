package dev.retake.check;

import dev.retake.input.Fields;
import dev.retake.input.Json;
import dev.retake.input.Text;
import dev.retake.task.Task;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The {@code exact} and {@code contains} checks. Line endings, space around the text and Unicode
 * composition never matter.
 */
public final class TextCheck extends FieldCheck<List<String>> {
  private enum Option {
    CONTAINS,
    IGNORE_CASE,
    ANY_OF,
    INSIDE_WORDS
  }

  // Only scripts with letter case are sure to put spaces between words.
  private static final String LETTER = "[\\p{Lu}\\p{Ll}]";

  private static final CheckResult DIFFERS =
      CheckResult.fail("The reply differs from what is expected. It must match exactly.");

  private final Set<Option> options;

  private TextCheck(String field, Set<Option> options) {
    super(field);

    this.options = options;
  }

  static TextCheck exact() {
    return new TextCheck("expected", Set.of());
  }

  static TextCheck contains() {
    return exact().with(Option.CONTAINS, true);
  }

  static TextCheck exact(Fields spec) {
    return exact().configured(spec.allow("type", "field", "ignoreCase", "anyOf"));
  }

  static TextCheck contains(Fields spec) {
    return contains().configured(spec.allow("type", "field", "ignoreCase", "anyOf", "insideWords"));
  }

  private TextCheck configured(Fields spec) {
    return field(spec.text("field", field))
        .with(Option.IGNORE_CASE, spec.flag("ignoreCase", false))
        .with(Option.ANY_OF, spec.flag("anyOf", false))
        .with(Option.INSIDE_WORDS, spec.flag("insideWords", false));
  }

  /** Reads this task field in place of {@code expected}. */
  public TextCheck field(String name) {
    return new TextCheck(name, options);
  }

  public TextCheck ignoreCase() {
    return with(Option.IGNORE_CASE, true);
  }

  /** Takes a list of expected values as alternatives. */
  public TextCheck anyOf() {
    return with(Option.ANY_OF, true);
  }

  /** Lets {@code contains} find "correct" in "incorrect", and 5 in 15. */
  public TextCheck insideWords() {
    return with(Option.INSIDE_WORDS, true);
  }

  private TextCheck with(Option option, boolean on) {
    Set<Option> more = new HashSet<>(options);
    more.add(option);
    return on ? new TextCheck(field, more) : this;
  }

  @Override
  CheckResult compare(List<String> expected, Attempt attempt) {
    if (!options.contains(Option.CONTAINS)) {
      String answer = normal(Text.afterThinking(attempt.answer()));
      return equalsAny(answer, expected) ? CheckResult.pass() : DIFFERS;
    }
    Echo echo = new Echo(attempt, TextCheck::normal);
    long found = expected.stream().filter(text -> contains(text, echo)).count();
    if (found >= (options.contains(Option.ANY_OF) ? 1 : expected.size())) {
      return CheckResult.pass();
    }
    return CheckResult.fail("The reply lacks something that it must state.")
        .withScore((double) found / expected.size());
  }

  private boolean equalsAny(String answer, List<String> expected) {
    return options.contains(Option.IGNORE_CASE)
        ? expected.stream().anyMatch(answer::equalsIgnoreCase)
        : expected.contains(answer);
  }

  private boolean contains(String text, Echo echo) {
    boolean ignoreCase = options.contains(Option.IGNORE_CASE);
    String regex = options.contains(Option.INSIDE_WORDS) ? Pattern.quote(text) : whole(text);
    Pattern pattern = Pattern.compile((ignoreCase ? "(?iu)" : "") + regex);
    return echo.findsOwn(pattern.matcher(echo.answer()));
  }

  /** Finds the text where it is not part of a longer word or of another number. */
  private static String whole(String text) {
    String first = text.substring(0, 1);
    String last = Text.tail(text, 1);
    String before =
        first.matches("\\d")
            ? "(?<!\\d|\\d[.,]|(?<![\\p{L}\\d])[-\u2212.])"
            : first.matches(LETTER) ? "(?<!" + LETTER + ")" : "";
    String zeros = text.matches("(?s).*\\.\\d+") ? "0*+" : "(?:\\.0++)?";
    String after =
        last.matches("\\d")
            ? zeros + "(?![.,]?\\d)"
            : last.matches(LETTER) ? "(?!" + LETTER + ")" : "";
    return before + Pattern.quote(text) + after;
  }

  @Override
  List<String> expected(Task task) {
    boolean listInCell = options.contains(Option.ANY_OF) && task.field(field).startsWith("[\"");
    Object value = listInCell ? JsonValues.field(task, field) : task.value(field);
    boolean takesList = options.contains(Option.CONTAINS) || options.contains(Option.ANY_OF);
    if (value instanceof Map || (value instanceof List && !takesList)) {
      throw task.error(
          "has a structured \"%s\". Use the json check, or anyOf for a list of right answers."
              .formatted(field));
    }
    List<String> texts =
        value instanceof List<?> list
            ? list.stream().map(item -> item == null ? "" : normal(Json.text(item))).toList()
            : List.of(normal(task.field(field)));
    if (texts.isEmpty() || (options.contains(Option.CONTAINS) && texts.contains(""))) {
      throw task.error("has an empty \"" + field + "\", which every answer contains. Fill it in.");
    }
    return texts;
  }

  static String normal(String text) {
    return Normalizer.normalize(text.replace("\r\n", "\n").strip(), Normalizer.Form.NFC);
  }

  @Override
  Map<String, Object> options() {
    return Map.of(
        "type", options.contains(Option.CONTAINS) ? "contains" : "exact",
        "ignoreCase", options.contains(Option.IGNORE_CASE),
        "anyOf", options.contains(Option.ANY_OF),
        "insideWords", options.contains(Option.INSIDE_WORDS));
  }
}
