package dev.retake.task;

import dev.retake.input.BadInputException;
import dev.retake.input.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the task files under a folder, in the same order on every system. */
final class TaskFolder {
  private static final Pattern TASK_FILE =
      Pattern.compile("(?i)(.+)\\.(jsonl|ndjson|json|ya?ml|csv|tsv|xlsx?|parquet)(\\.gz)?");
  private static final Pattern ONE_TASK = Pattern.compile("(?i)task\\.(json|ya?ml)");

  private final TaskFormat format;
  private final List<TaskFile> files = new ArrayList<>();
  private final Set<Path> skipped = new HashSet<>();

  private TaskFolder(TaskFormat format) {
    this.format = format;
  }

  static List<TaskFile> files(Path root, TaskFormat format) {
    TaskFolder search = new TaskFolder(format);
    try {
      search.visit(root, "");
    } catch (IOException | UncheckedIOException e) {
      throw new BadInputException(root + ": the folder can't be read: " + e.getMessage() + ".");
    }
    return search.files;
  }

  private void visit(Path folder, String prefix) throws IOException {
    if (!skipped.add(folder.toRealPath())) {
      return;
    }
    // Editors and spreadsheets leave lock files whose names start with a dot or a tilde.
    List<Path> children =
        children(folder).stream().filter(child -> !name(child).matches("[.~].*")).toList();
    for (Path child : children) {
      if (ONE_TASK.matcher(name(child)).matches() && !prefix.isEmpty()) {
        String id = prefix.substring(0, prefix.length() - 1);
        files.add(new TaskFile(Source.of(child), row -> row == 1 ? id : prefix + row));
        return;
      }
    }
    int before = files.size();
    for (Path child : children) {
      Matcher name = TASK_FILE.matcher(name(child));
      if (name.matches() && !Files.isDirectory(child)) {
        String stem = prefix + name.group(1) + "/";
        files.add(new TaskFile(Source.of(child), row -> stem + row));
      }
    }
    List<Path> folders = children.stream().filter(Files::isDirectory).toList();
    if (!folders.isEmpty()) {
      skipWorkingFolders(List.copyOf(files.subList(before, files.size())));
    }
    for (Path child : folders) {
      visit(child, prefix + name(child) + "/");
    }
  }

  /** A package.json in a folder that an agent edits is no task file. */
  private void skipWorkingFolders(List<TaskFile> found) throws IOException {
    try (TaskReader tasks = new TaskReader(found, format, false)) {
      while (tasks.hasNext()) {
        Task task = tasks.next();
        if (task.has("folder")) {
          skipped.add(Path.of(task.field("folder")).toRealPath());
        }
      }
    }
  }

  static List<Path> children(Path folder) throws IOException {
    try (Stream<Path> children = Files.list(folder)) {
      return children.sorted(Comparator.comparing(TaskFolder::name)).toList();
    }
  }

  private static String name(Path path) {
    return path.getFileName().toString();
  }
}
