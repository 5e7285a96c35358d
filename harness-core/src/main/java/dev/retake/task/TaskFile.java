package dev.retake.task;

import dev.retake.input.Source;
import java.util.function.IntFunction;

/** One file of tasks, and the id of its nth row if it gives none. */
record TaskFile(Source source, IntFunction<String> defaultId) {
  TaskFile {
    source = source.pinned();
  }

  static TaskFile alone(Source source) {
    return new TaskFile(source, String::valueOf);
  }
}
