package dev.retake.task;

import dev.retake.input.BadInputException;
import dev.retake.input.Fields;
import dev.retake.input.Rows;
import dev.retake.input.Source;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** One pass over the tasks of some files, holding one row at a time. */
final class TaskReader implements Iterator<Task>, AutoCloseable {
  private record Open(Source source, Rows rows, RowsToTasks tasks) {}

  private final Iterator<TaskFile> files;
  private final TaskFormat format;
  private final Set<String> unseenColumns = new TreeSet<>();
  private @Nullable Open open;
  private @Nullable Task next;

  /** If the files are the {@code whole} set, each mapped column must be in one of them. */
  TaskReader(List<TaskFile> files, TaskFormat format, boolean whole) {
    this.files = files.iterator();
    this.format = format;
    if (whole) {
      unseenColumns.addAll(format.mapping.values());
    }
  }

  Stream<Task> stream() {
    return StreamSupport.stream(
            Spliterators.spliteratorUnknownSize(this, Spliterator.ORDERED), false)
        .onClose(this::close);
  }

  @Override
  public boolean hasNext() {
    while (next == null) {
      Fields row = open == null ? null : open.rows.next();
      if (open != null && row != null) {
        next = open.tasks.next(row);
      } else if (files.hasNext()) {
        TaskFile file = files.next();
        open =
            new Open(
                file.source(),
                Rows.open(file.source(), format.mapping.values()),
                new RowsToTasks(format, file.defaultId(), unseenColumns));
      } else if (open != null && !unseenColumns.isEmpty()) {
        throw new BadInputException(
            "%s:1: no task has the mapped field \"%s\". Check its spelling."
                .formatted(open.source.name(), unseenColumns.iterator().next()));
      } else {
        return false;
      }
    }
    return true;
  }

  @Override
  public Task next() {
    Task task = hasNext() ? next : null;
    if (task == null) {
      throw new NoSuchElementException();
    }
    next = null;
    return task;
  }

  @Override
  public void close() {
    if (open != null) {
      open.rows.close();
    }
  }
}
