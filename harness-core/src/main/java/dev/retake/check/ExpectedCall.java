package dev.retake.check;

import dev.retake.input.Json;
import dev.retake.task.Task;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A tool call that a task requires. Without arguments, any will do. */
record ExpectedCall(String name, @Nullable Object arguments) {
  /** Reads a list of names, or of objects with a name and arguments. */
  static List<ExpectedCall> in(Task task, String field) {
    Object value =
        task.value(field) instanceof String names && names.matches("[\\w., -]+")
            ? List.of(names.strip().split(" *, *", -1))
            : JsonValues.field(task, field);
    List<?> calls = value instanceof List<?> list ? list : Collections.singletonList(value);
    return calls.stream().map(call -> read(call, task, field)).toList();
  }

  private static ExpectedCall read(@Nullable Object call, Task task, String field) {
    if (call instanceof String name && !name.isBlank()) {
      return new ExpectedCall(name, null);
    }
    if (call instanceof Map<?, ?> map
        && map.get("name") instanceof String name
        && Set.of("name", "arguments").containsAll(map.keySet())) {
      Object given = map.get("arguments");
      Object arguments = given instanceof String text ? parse(text) : given;
      if (given == null || arguments instanceof Map) {
        return new ExpectedCall(name, arguments);
      }
    }
    throw task.error(
        "has an unusable call in \"%s\". Write each as a name, or as {\"name\": ..., \"arguments\": {...}}."
            .formatted(field));
  }

  /** The arguments as a value; null if they are not JSON. */
  static @Nullable Object parse(String arguments) {
    try {
      return arguments.isBlank() ? Map.of() : Json.readStrictly(arguments);
    } catch (IllegalArgumentException e) {
      return null;
    }
  }
}
