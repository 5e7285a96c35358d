package dev.retake.task;

import dev.retake.input.BadInputException;
import dev.retake.input.Json;
import dev.retake.input.Text;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * One thing for an agent to do. The agent sees the id and the input; the fields are for checks.
 *
 * @param fields {@code expected}, {@code test}, {@code tags}, {@code mustPass} and any others
 * @param origin where the task was read, for error messages
 */
public record Task(String id, String input, Map<String, Object> fields, String origin) {
  public Task {
    if (id.isBlank()) {
      throw new IllegalArgumentException("a task's id must not be blank");
    }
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

  public boolean has(String field) {
    return fields.containsKey(field);
  }

  /** A field as text (JSON if it is structured). Its absence is bad input. */
  public String field(String name) {
    Object value = fields.get(name);
    if (value == null) {
      throw error("has no \"" + name + "\" field, which the check needs. Add it.");
    }
    return Json.text(value);
  }

  public String expected() {
    return field("expected");
  }

  public List<String> tags() {
    return fields.get("tags") instanceof Collection<?> tags
        ? tags.stream().map(Json::text).toList()
        : has("tags") ? List.of(field("tags")) : List.of();
  }

  /** Whether a gate must block when this task fails, whatever the baseline did. */
  public boolean mustPass() {
    return has("mustPass") && Boolean.parseBoolean(field("mustPass"));
  }

  /** Changes when the input or any field does. */
  public String fingerprint() {
    StringBuilder content = new StringBuilder(input);
    new TreeMap<>(fields)
        .forEach(
            (name, value) ->
                content.append('\0').append(name).append('\0').append(Json.text(value)));
    return Text.digest(content.toString());
  }

  /** An error that reads {@code file:line: task "id" problem}. */
  public BadInputException error(String problem) {
    return new BadInputException(origin + ": task \"" + id + "\" " + problem);
  }

  @Override
  public String toString() {
    return id;
  }
}
