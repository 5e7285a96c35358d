package dev.retake.task;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.retake.input.Fields;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes tasks of the rows of one file, in order. */
final class RowsToTasks {
  private static final Pattern COMMA_NUMBER =
      Pattern.compile("-?([1-9]\\d{0,2}(\\.\\d{3}){1,30}|\\d{1,99})(,\\d{1,99})?");
  private static final Pattern EITHER_NUMBER = Pattern.compile("-?[1-9]\\d{0,2}[.,]\\d{3}");
  private static final Pattern GSM8K_RESULT = Pattern.compile("-?[\\d,.]+");
  private static final int MOST_LAYOUTS = 256;
  private static final String GSM8K_MARK = "\n#### ";

  private final TaskFormat format;
  private final IntFunction<String> defaultId;
  private final Set<String> unseenColumns;
  private final Map<Set<String>, RowLayout> layouts = new HashMap<>();
  private int count;
  private boolean hasIds;

  RowsToTasks(TaskFormat format, IntFunction<String> defaultId, Set<String> unseenColumns) {
    this.format = format;
    this.defaultId = defaultId;
    this.unseenColumns = unseenColumns;
  }

  Task next(Fields row) {
    Map<String, String> sources = layout(row).sources;
    Map<String, Object> values = row.values();
    String id = id(row, sources.get("id"));
    String input = row.text(requireNonNull(sources.get("input")));
    if (input.isBlank()) {
      throw row.error("the input is empty. Fill it in, or remove the task.");
    }
    Map<String, Object> fields = Map.of();
    for (Map.Entry<String, String> source : sources.entrySet()) {
      String name = source.getKey();
      Object value =
          name.equals("id") || name.equals("input") ? null : values.get(source.getValue());
      if (value != null) {
        fields = plus(fields, name, field(name, source.getValue(), value, row));
      }
    }
    return new Task(id, withAssertions(input, fields), fields, row.where());
  }

  // Most tasks have one field, and copying a hash map for each would slow a large file.
  private static Map<String, Object> plus(Map<String, Object> fields, String name, Object value) {
    if (fields.isEmpty()) {
      return Map.of(name, value);
    }
    Map<String, Object> more = fields.size() == 1 ? new HashMap<>(fields) : fields;
    more.put(name, value);
    return more;
  }

  private RowLayout layout(Fields row) {
    RowLayout known = layouts.get(row.values().keySet());
    if (known != null) {
      return known;
    }
    RowLayout layout = new RowLayout(row, format);
    unseenColumns.removeIf(column -> layout.key(column).isPresent());
    if (layouts.size() < MOST_LAYOUTS) {
      layouts.put(Set.copyOf(row.values().keySet()), layout);
    }
    return layout;
  }

  private String id(Fields row, @Nullable String key) {
    if (++count == 1) {
      hasIds = key != null;
    }
    if (hasIds != (key != null)) {
      throw row.error("only some tasks of this file have an id. Give every task one.");
    }
    String id = key == null ? defaultId.apply(count) : row.text(key).strip();
    if (id.isEmpty()) {
      throw row.error("the id is empty. Fill it in.");
    }
    return id;
  }

  private Object field(String name, String key, Object value, Fields row) {
    return switch (name) {
      case "tags" -> Task.tagsIn(value);
      case "mustPass" -> row.flag(key);
      case "folder" -> folder(row, key);
      case "expected" -> value instanceof String text ? expected(text, key, row) : value;
      default -> value;
    };
  }

  private static String folder(Fields row, String key) {
    Path folder = row.path(key);
    if (row.text(key).isBlank() || !Files.isDirectory(folder)) {
      throw row.error(
          ("there is no folder \"%s\". Paths are relative to this file. If the field names no"
                  + " folder, map it to another name.")
              .formatted(folder));
    }
    return folder.toAbsolutePath().normalize().toString();
  }

  private Object expected(String text, String key, Fields row) {
    int mark = key.equalsIgnoreCase("answer") ? text.lastIndexOf(GSM8K_MARK) : -1;
    String result = mark < 0 ? "" : text.substring(mark + GSM8K_MARK.length()).strip();
    if (mark >= 0 && GSM8K_RESULT.matcher(result).matches()) {
      return result.replace(",", "");
    }
    String number = text.strip();
    if (format.decimalComma == null) {
      if (row.separator() == ';' && EITHER_NUMBER.matcher(number).matches()) {
        throw row.error(
            ("in a file with semicolons, %s could be thousands or a fraction. Say which as in"
                    + " \"tasks: {file: ..., decimalComma: true}\", or false.")
                .formatted(number));
      }
    } else if (format.decimalComma && COMMA_NUMBER.matcher(number).matches()) {
      // A number and not text, which a check's own decimalComma would read a second time.
      String plain = number.replace(".", "").replace(',', '.');
      return number.matches("-?\\d+") ? text : new BigDecimal(plain);
    }
    return text;
  }

  /** MBPP names the function only in its assertions, so by convention the prompt shows them. */
  private static String withAssertions(String input, Map<String, Object> fields) {
    if (!(fields.get("test_list") instanceof List<?> tests) || !fields.containsKey("code")) {
      return input;
    }
    String lines = tests.stream().map(String::valueOf).collect(joining("\n"));
    return input.contains(lines)
        ? input
        : input + " Your code should pass these tests:\n\n" + lines + "\n";
  }
}
