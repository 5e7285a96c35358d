package dev.retake.task;

import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** How to read a task file whose fields or numbers are not written in the usual way. */
public final class TaskFormat {
  /** Recognises the usual field names and the public sets. */
  public static final TaskFormat USUAL = new TaskFormat(Map.of(), null);

  final Map<String, String> mapping;
  final @Nullable Boolean decimalComma;

  private TaskFormat(Map<String, String> mapping, @Nullable Boolean decimalComma) {
    this.mapping = mapping;
    this.decimalComma = decimalComma;
  }

  /** Takes the task's {@code name}, such as "input", from the file's {@code column}. */
  public TaskFormat field(String name, String column) {
    Map<String, String> more = new TreeMap<>(mapping);
    more.put(name, column);
    return new TaskFormat(more, decimalComma);
  }

  /** Whether expected numbers are written 1.234,5 rather than 1,234.5. */
  public TaskFormat decimalComma(boolean used) {
    return new TaskFormat(mapping, used);
  }
}
