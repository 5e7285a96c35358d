package dev.retake.loop;

import dev.retake.agent.InfrastructureException;
import dev.retake.input.Trees;
import dev.retake.task.Task;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A trial's working directory: made on first use, from the task's folder if it has one. */
final class TrialFolder {
  private final Task task;
  private final Supplier<Path> place;
  private @Nullable Path made;

  TrialFolder(Task task, Supplier<Path> place, boolean resumed) {
    this.task = task;
    this.place = place;
    made = resumed && Files.isDirectory(place.get()) ? place.get() : null;
  }

  synchronized Path get() {
    return made != null ? made : fill(task.has("folder") ? Path.of(task.field("folder")) : null);
  }

  /** Whether it holds work. A command agent is always given one, and may never touch it. */
  synchronized boolean used() {
    String[] names = made == null ? null : made.toFile().list();
    return names != null && (names.length > 0 || task.has("folder"));
  }

  synchronized void copy(TrialFolder other) {
    if (other.used()) {
      fill(other.get());
    }
  }

  synchronized void delete() {
    if (made != null) {
      deleteTree(made);
      made = null;
    }
  }

  private Path fill(@Nullable Path from) {
    Path folder = place.get();
    // A killed run may have left half a round's edits here.
    deleteTree(folder);
    try {
      Files.createDirectories(folder);
      if (from != null) {
        copyTree(from.toRealPath(), folder);
      }
    } catch (IOException | UncheckedIOException e) {
      throw new InfrastructureException(
          InfrastructureException.Kind.PERMANENT, "The trial's folder can't be made: " + e);
    }
    made = folder;
    return folder;
  }

  private static void copyTree(Path from, Path to) throws IOException {
    try (Stream<Path> files = Files.walk(from)) {
      for (Path file : files.skip(1).toList()) {
        Path copy = Files.copy(file, to.resolve(from.relativize(file)), LinkOption.NOFOLLOW_LINKS);
        if (!Files.isSymbolicLink(copy)) {
          copy.toFile().setWritable(true);
        }
      }
    }
  }

  private static void deleteTree(Path root) {
    try {
      Trees.delete(root);
    } catch (IOException | UncheckedIOException e) {
      // Absent, or holding something that can't be removed: neither is worth a trial's result.
    }
  }
}
