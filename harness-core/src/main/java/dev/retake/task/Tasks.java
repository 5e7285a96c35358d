package dev.retake.task;

import dev.retake.input.BadInputException;
import dev.retake.input.Fields;
import dev.retake.input.Rows;
import dev.retake.input.Source;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** An ordered, non-empty set of tasks with unique ids. */
public final class Tasks implements Iterable<Task> {
  private final List<Task> tasks;
  private boolean filtered;

  private Tasks(List<Task> tasks, String origin) {
    if (tasks.isEmpty()) {
      throw new BadInputException(origin + ": there are no tasks. Add at least one.");
    }
    Map<String, Task> seen = new HashMap<>();
    for (Task task : tasks) {
      Task first = seen.putIfAbsent(task.id(), task);
      if (first != null) {
        throw task.error("has an id already used at " + first.origin() + ". Rename one of them.");
      }
    }
    this.tasks = List.copyOf(tasks);
  }

  public static Tasks of(Task... tasks) {
    return of(List.of(tasks));
  }

  public static Tasks of(List<Task> tasks) {
    return new Tasks(tasks, "tasks");
  }

  public static Tasks read(Path file) {
    return read(Source.of(file));
  }

  /** Reads a classpath resource or, if there is none of that name, a file. */
  public static Tasks find(String name) {
    URL resource = Thread.currentThread().getContextClassLoader().getResource(name);
    return read(resource == null ? Source.of(Path.of(name)) : Source.of(name, resource));
  }

  /** The tasks that an experiment's {@code key} names. */
  public static Tasks from(Fields experiment, String key) {
    return read(experiment.existing(key));
  }

  private static Tasks read(Source source) {
    List<Task> tasks = new ArrayList<>();
    Rows.forEach(
        source,
        row -> {
          String id = row.has("task_id") ? "task_id" : "id";
          String input = row.has("prompt") ? "prompt" : "input";
          Map<String, Object> fields = new HashMap<>(row.values());
          fields.values().removeIf(Objects::isNull);
          fields.keySet().removeAll(Set.of(id, input));
          tasks.add(new Task(row.text(id), row.text(input), fields, row.where()));
        });
    return new Tasks(tasks, source.name());
  }

  /** The tasks that match; none is bad input. */
  public Tasks filter(Predicate<Task> keep) {
    Tasks kept = of(stream().filter(keep).toList());
    kept.filtered = filtered || kept.size() < size();
    return kept;
  }

  public boolean isFiltered() {
    return filtered;
  }

  public int size() {
    return tasks.size();
  }

  public Stream<Task> stream() {
    return tasks.stream();
  }

  @Override
  public Iterator<Task> iterator() {
    return tasks.iterator();
  }
}
