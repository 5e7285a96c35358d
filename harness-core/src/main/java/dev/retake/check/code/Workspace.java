package dev.retake.check.code;

import dev.retake.check.Attempt;
import dev.retake.sandbox.Scratch;
import dev.retake.task.Task;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A task's folder as the agent left it, but with the task's own tests. */
final class Workspace {
  static final String FOLDER = "folder";

  /** The files that an agent could edit to make tests pass without solving the task. */
  private static final List<String> TESTS =
      List.of(
          "test",
          "tests",
          "__tests__",
          "test_*",
          "test.*",
          "tests.*",
          "*_test.*",
          "*.test.*",
          "*.spec.*",
          "*Test.java",
          "*Tests.java",
          "conftest.py",
          "pytest.ini");

  /** The files that say how a command runs the tests. */
  private static final List<String> RUNNERS =
      List.of(
          "run{,_,-}test{,s}.*",
          "Makefile",
          "package.json",
          "pom.xml",
          "build.gradle{,.kts}",
          "Cargo.toml");

  /** Only a task may have these: by being there, they change how its tests are run. */
  private static final List<String> HOOKS =
      List.of(
          "GNUmakefile",
          "makefile",
          ".npmrc",
          "{jest,vitest}.config.*",
          ".mocharc.*",
          ".mvn",
          "conftest.py",
          "pytest.ini",
          ".pytest.ini",
          "pytest.toml",
          ".pytest.toml",
          "pyproject.toml",
          "setup.cfg",
          "tox.ini");

  /** With every file in which pytest could be told to leave tests out. */
  static final List<String> TESTS_AND_HOOKS =
      Stream.concat(TESTS.stream(), HOOKS.stream()).toList();

  static final List<String> TESTS_AND_RUNNERS =
      Stream.concat(TESTS_AND_HOOKS.stream(), RUNNERS.stream()).toList();

  private static final int MOST_FILES = 100_000;

  private Workspace() {}

  static void validate(Task task) {
    if (task.has(FOLDER) && !new File(task.field(FOLDER)).isDirectory()) {
      throw task.error("names the folder " + task.field(FOLDER) + ", which does not exist.");
    }
  }

  /** Whether a name, or any folder on the way to it, matches one of the patterns. */
  static Predicate<String> matching(List<String> patterns) {
    List<PathMatcher> globs =
        patterns.stream()
            .map(glob -> FileSystems.getDefault().getPathMatcher("glob:" + glob))
            .toList();
    return name -> {
      for (Path path = Path.of(name); path != null; path = path.getParent()) {
        for (PathMatcher glob : globs) {
          if (glob.matches(path) || glob.matches(path.getFileName())) {
            return true;
          }
        }
      }
      return false;
    };
  }

  /** A fresh copy. Throws AssertionError, which fails the answer, if the agent left too much. */
  static Scratch copy(Attempt attempt, List<String> restored, CodeSettings settings)
      throws IOException {
    Task task = attempt.task();
    Map<String, Path> original = task.has(FOLDER) ? entries(Path.of(task.field(FOLDER))) : Map.of();
    if (isTooLarge(original, settings)) {
      throw task.error(
          "has a folder of more than %d MB or %d files. Make it smaller, or raise \"diskMb\"."
              .formatted(settings.limit(Resource.DISK), MOST_FILES));
    }
    Optional<Path> own = trialFolder(attempt);
    Map<String, Path> edited = own.isPresent() ? entries(own.get()) : original;
    if (isTooLarge(edited, settings)) {
      throw new AssertionError(
          "The folder holds more than %d MB or %d files"
              .formatted(settings.limit(Resource.DISK), MOST_FILES));
    }
    Predicate<String> isRestored = matching(restored);
    Predicate<String> isHook = matching(HOOKS);
    Scratch copy = Scratch.create();
    try {
      for (Map.Entry<String, Path> entry : edited.entrySet()) {
        String name = entry.getKey();
        if (!(isHook.test(name) && isRestored.test(name))) {
          copy.copy(entry.getValue(), name);
        }
      }
      for (Map.Entry<String, Path> entry : original.entrySet()) {
        if (isRestored.test(entry.getKey())) {
          copy.copy(entry.getValue(), entry.getKey());
        }
      }
      return copy;
    } catch (IOException | RuntimeException e) {
      copy.close();
      throw e;
    }
  }

  private static Optional<Path> trialFolder(Attempt attempt) {
    try {
      return Optional.of(attempt.step().folder());
    } catch (IllegalStateException outsideAnExperiment) {
      return Optional.empty();
    }
  }

  /** All that a folder holds, by relative name, parents first; cut short if it is too much. */
  static Map<String, Path> entries(Path folder) throws IOException {
    Path root = folder.toRealPath();
    Map<String, Path> found = new LinkedHashMap<>();
    try (Stream<Path> all = Files.walk(root)) {
      all.skip(1)
          .limit(MOST_FILES + 1)
          .forEach(
              path ->
                  found.put(
                      root.relativize(path).toString().replace(File.separatorChar, '/'), path));
    }
    return found;
  }

  private static boolean isTooLarge(Map<String, Path> entries, CodeSettings settings) {
    long bytes =
        entries.values().stream()
            .filter(path -> Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS))
            .mapToLong(path -> path.toFile().length())
            .sum();
    return entries.size() > MOST_FILES || bytes > (long) settings.limit(Resource.DISK) << 20;
  }
}
