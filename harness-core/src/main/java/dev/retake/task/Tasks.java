package dev.retake.task;

import static java.util.Objects.requireNonNullElse;

import dev.retake.input.BadInputException;
import dev.retake.input.Fields;
import dev.retake.input.Names;
import dev.retake.input.Source;
import java.io.File;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * An ordered, non-empty set of tasks with unique ids. Immutable and thread-safe.
 *
 * <p>Every task is validated when the set is made. A large set is not kept in memory: each
 * iteration reads it again, and fails with BadInputException if its file has changed.
 */
public final class Tasks implements Iterable<Task> {
  private final Supplier<Stream<Task>> source;
  private final String origin;
  private final int size;
  private final Tasks unfiltered;

  private Tasks(
      Supplier<Stream<Task>> source, String origin, @Nullable Tasks unfiltered, String ifEmpty) {
    Census census = Census.of(source);
    if (census.size() == 0) {
      throw new BadInputException(ifEmpty);
    }
    List<Task> kept = census.kept();
    this.source = kept == null ? source : kept::stream;
    this.origin = origin;
    this.size = census.size();
    this.unfiltered = unfiltered == null ? this : unfiltered;
  }

  private static Tasks all(Supplier<Stream<Task>> source, String origin, String line) {
    return new Tasks(
        source, origin, null, origin + line + ": there are no tasks. Add at least one.");
  }

  public static Tasks of(Task... tasks) {
    return of(List.of(tasks));
  }

  public static Tasks of(List<Task> tasks) {
    return all(List.copyOf(tasks)::stream, "tasks", "");
  }

  /** Tasks made on demand, for indexes from 0. The same index must always give the same task. */
  public static Tasks generate(int count, IntFunction<Task> task) {
    return all(() -> IntStream.range(0, count).mapToObj(task), "tasks", "");
  }

  /** Reads a file, or every task file under a folder. */
  public static Tasks read(Path path) {
    return read(path, TaskFormat.USUAL);
  }

  public static Tasks read(Path path, TaskFormat format) {
    if (!Files.isDirectory(path)) {
      return read(Source.of(path), format);
    }
    List<TaskFile> files = TaskFolder.files(path, format);
    return all(() -> new TaskReader(files, format, true).stream(), path.toString(), "");
  }

  private static Tasks read(Source source, TaskFormat format) {
    List<TaskFile> files = List.of(TaskFile.alone(source));
    return all(() -> new TaskReader(files, format, true).stream(), source.name(), ":1");
  }

  /** Reads a classpath resource or, if there is none of that name, a file or folder. */
  public static Tasks find(String name) {
    return find(name, TaskFormat.USUAL);
  }

  public static Tasks find(String name, TaskFormat format) {
    ClassLoader loader =
        requireNonNullElse(
            Thread.currentThread().getContextClassLoader(), Tasks.class.getClassLoader());
    boolean absoluteFile = new File(name).isAbsolute() && new File(name).exists();
    URL resource = absoluteFile ? null : loader.getResource(name.replaceFirst("^/", ""));
    if (name.isBlank() || (resource == null && !new File(name).exists())) {
      throw new BadInputException(
          "%s: there is no such file on the classpath or in %s. Check the path."
              .formatted(name, Path.of("").toAbsolutePath()));
    }
    if (resource == null) {
      return read(Path.of(name), format);
    }
    Optional<Path> folder = Source.fileOf(resource).filter(Files::isDirectory);
    return folder.isPresent()
        ? read(folder.get(), format)
        : read(Source.of(name, resource), format);
  }

  /** The tasks that an experiment's {@code key} names: a file, or a file with options. */
  public static Tasks from(Fields experiment, String key) {
    return TaskSettings.read(experiment, key);
  }

  /** These tasks, or those of a file that {@code key} names, after that key's filters. */
  public Tasks overriddenBy(Fields settings, String key) {
    return TaskSettings.over(this, settings, key);
  }

  /** The tasks that match; none is bad input. The predicate is asked once for each task. */
  public Tasks filter(Predicate<Task> keep) {
    BitSet chosen = new BitSet();
    int position = 0;
    for (Task task : this) {
      chosen.set(position++, keep.test(task));
    }
    Supplier<Stream<Task>> kept =
        () -> {
          AtomicInteger next = new AtomicInteger();
          Stream<Task> inOrder = stream().filter(task -> chosen.get(next.getAndIncrement()));
          // A fresh stream, so that a caller's parallel() can't disturb the count.
          return StreamSupport.stream(inOrder.spliterator(), false).onClose(inOrder::close);
        };
    return new Tasks(kept, origin, unfiltered, origin + ": no task matches. Widen the filter.");
  }

  /** The tasks that have any of these tags, in any case. A tag that no task has is bad input. */
  public Tasks withTags(String... tags) {
    return filter(anyOf("tag", tags, Task::tags, Names::fold));
  }

  /** The tasks that have none of these tags. A tag that no task has is bad input. */
  public Tasks withoutTags(String... tags) {
    return tags.length == 0 ? this : filter(anyOf("tag", tags, Task::tags, Names::fold).negate());
  }

  /** The tasks with these ids, in the set's order. An id that no task has is bad input. */
  public Tasks withIds(String... ids) {
    return filter(anyOf("id", ids, task -> List.of(task.id()), id -> id));
  }

  private Predicate<Task> anyOf(
      String kind, String[] names, Function<Task, List<String>> of, UnaryOperator<String> normal) {
    Map<String, String> unseen = new LinkedHashMap<>();
    Stream.of(names).forEach(name -> unseen.put(normal.apply(name), name));
    Set<String> wanted = new HashSet<>(unseen.keySet());
    unfiltered.forEach(task -> of.apply(task).forEach(name -> unseen.remove(normal.apply(name))));
    if (!unseen.isEmpty()) {
      throw new BadInputException(
          "%s: no task has the %s \"%s\". Check its spelling."
              .formatted(origin, kind, unseen.values().iterator().next()));
    }
    return task -> of.apply(task).stream().map(normal).anyMatch(wanted::contains);
  }

  /**
   * At most {@code count} tasks, in the set's order. Which ones depends only on the seed and the
   * ids, and a larger sample includes a smaller one.
   */
  public Tasks sample(int count, long seed) {
    if (count < 1) {
      throw new IllegalArgumentException("sample must be at least 1, but was " + count);
    }
    if (count >= size) {
      return this;
    }
    long[] ranks = stream().mapToLong(task -> IdHashes.hash(task.id(), seed)).toArray();
    Arrays.sort(ranks);
    long last = ranks[count - 1];
    return filter(task -> IdHashes.hash(task.id(), seed) <= last);
  }

  /** Whether a filter or sample has dropped any task. */
  public boolean isFiltered() {
    return size < unfiltered.size;
  }

  public int size() {
    return size;
  }

  /** Close a stream that is not read to its end, so that a large set's file is closed at once. */
  public Stream<Task> stream() {
    return source.get();
  }

  @Override
  public Iterator<Task> iterator() {
    return stream().iterator();
  }
}
