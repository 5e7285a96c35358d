package dev.retake.task;

import dev.retake.input.BadInputException;
import dev.retake.input.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One pass over a set: counts it, refuses repeated ids, and keeps it if it is small. */
final class Census implements Consumer<Task> {
  private static final long MOST_BYTES_KEPT = 48L << 20;

  private final Supplier<Stream<Task>> source;
  private final IdHashes ids = new IdHashes();
  private @Nullable List<Task> kept = new ArrayList<>();
  private long bytes;
  private int size;

  private Census(Supplier<Stream<Task>> source) {
    this.source = source;
  }

  static Census of(Supplier<Stream<Task>> source) {
    Census census = new Census(source);
    try (Stream<Task> tasks = source.get()) {
      tasks.forEachOrdered(census);
    }
    return census;
  }

  @Override
  public void accept(Task task) {
    if (!ids.add(task.id())) {
      refuseIfRepeated(task);
    }
    size++;
    if (kept != null) {
      kept.add(task);
      bytes += weight(task.id()) + weight(task.input()) + weight(task.origin());
      bytes += weight(task.fields());
      kept = bytes > MOST_BYTES_KEPT ? null : kept;
    }
  }

  private void refuseIfRepeated(Task task) {
    try (Stream<Task> tasks = source.get()) {
      Optional<Task> first = tasks.limit(size).filter(t -> t.id().equals(task.id())).findFirst();
      if (first.isPresent()) {
        throw new BadInputException(
            "%s: task id \"%s\" is already used%s. Rename one of them."
                .formatted(
                    task.origin(),
                    Text.head(task.id(), 100),
                    place(first.get().origin(), task.origin())));
      }
    }
  }

  private static String place(String first, String second) {
    int colon = first.lastIndexOf(':');
    if (colon < 0) {
      return "";
    }
    boolean sameFile = second.startsWith(first.substring(0, colon + 1));
    return sameFile ? " on line " + first.substring(colon + 1) : " at " + first;
  }

  /** Roughly the heap that a value takes. */
  private static long weight(@Nullable Object value) {
    long weight = 40;
    if (value instanceof String text) {
      weight += text.length();
    } else if (value instanceof Map<?, ?> map) {
      for (Object item : map.values()) {
        weight += 32 + weight(item);
      }
    } else if (value instanceof List<?> list) {
      for (Object item : list) {
        weight += weight(item);
      }
    }
    return weight;
  }

  int size() {
    return size;
  }

  /** The tasks, or null if they are too many to keep. */
  @Nullable List<Task> kept() {
    return kept == null ? null : Collections.unmodifiableList(kept);
  }
}
