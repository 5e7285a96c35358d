package dev.retake.task;

import static java.util.Objects.requireNonNull;

import dev.retake.input.BadInputException;
import dev.retake.input.Fields;
import dev.retake.input.Json;
import dev.retake.input.Names;
import dev.retake.input.Text;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One thing for an agent to do. The agent sees the id and the input; the fields are for checks.
 *
 * @param fields {@code expected}, {@code test}, {@code tags}, {@code mustPass} and any others
 * @param origin where the task was read, for error messages
 */
public record Task(String id, String input, Map<String, Object> fields, String origin) {
  private static final Pattern TAG_SEPARATOR = Pattern.compile("[,;|]");

  public Task {
    if (id.isBlank()) {
      throw new IllegalArgumentException("a task's id must not be blank");
    }
    requireNonNull(input, "a task's input must not be null");
    fields = Map.copyOf(fields);
  }

  public static Task of(String id, String input) {
    return new Task(id, input, Map.of(), "tasks");
  }

  public static Task of(String id, String input, Object expected) {
    return new Task(id, input, Map.of("expected", expected), "tasks");
  }

  public Task with(String field, Object value) {
    Map<String, Object> more = new HashMap<>(fields);
    more.put(field, value);
    return new Task(id, input, more, origin);
  }

  /** Here and in the other getters, case, spaces and underscores in a name don't matter. */
  public boolean has(String field) {
    return Names.find(fields, field) != null;
  }

  /** A field as it was given: text, a number, a list or a map. Its absence is bad input. */
  public Object value(String name) {
    Object value = Names.find(fields, name);
    if (value == null) {
      throw error(
          "has no \"%s\" field, which the check needs. Add it, or map another field to it%s."
              .formatted(
                  name, fields.isEmpty() ? "" : "; it has " + new TreeSet<>(fields.keySet())));
    }
    return value;
  }

  /** A field as text (JSON if it is structured). Its absence is bad input. */
  public String field(String name) {
    return Json.text(value(name));
  }

  public String expected() {
    return field("expected");
  }

  public List<String> tags() {
    Object tags = fields.get("tags");
    return tags == null ? List.of() : tagsIn(tags);
  }

  /** Reads a list, or text with commas, semicolons or bars between the tags. */
  static List<String> tagsIn(@Nullable Object value) {
    Stream<String> tags =
        value instanceof Collection<?> list
            ? list.stream().filter(Objects::nonNull).map(Json::text)
            : TAG_SEPARATOR.splitAsStream(value == null ? "" : unlisted(Json.text(value).strip()));
    return tags.map(String::strip).filter(tag -> !tag.isEmpty()).toList();
  }

  // Data frames write a list into a cell as ['a', 'b'].
  private static String unlisted(String text) {
    return text.startsWith("[") && text.endsWith("]") ? text.replaceAll("[\\[\\]'\"]", "") : text;
  }

  /** Whether a gate must block when this task fails, whatever the baseline did. */
  public boolean mustPass() {
    return has("mustPass")
        && Fields.of(Map.of("mustPass", value("mustPass")), origin).flag("mustPass");
  }

  /**
   * Changes when the input, a field or the content of the task's {@code folder} does, and not with
   * line endings, key order or where the files lie.
   */
  public String fingerprint() {
    return Fingerprint.of(this);
  }

  /** An error that reads {@code file:line: task "id" problem}. */
  public BadInputException error(String problem) {
    return new BadInputException(origin + ": task \"" + Text.head(id, 100) + "\" " + problem);
  }

  @Override
  public String toString() {
    return id;
  }
}
