package dev.retake.junit;

import static java.util.Objects.requireNonNullElse;

import dev.retake.experiment.Experiment;
import dev.retake.experiment.Run;
import dev.retake.input.BadInputException;
import dev.retake.input.Fields;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/** Where one test's journals and reports go. */
final class TestFolders {
  private final TestMethod test;
  private final Path root;
  private final Path reportsRoot;
  private final Path journals;
  private final Path reports;
  private final boolean resume;
  private final boolean force;

  TestFolders(TestMethod test, Fields parameters) {
    this.test = test;
    root = parameters.has("journals") ? parameters.path("journals") : Path.of(".retake");
    journals = root.resolve(test.folder());
    reportsRoot =
        parameters.has("reports") ? parameters.path("reports") : BuildTool.running().reports();
    reports = reportsRoot.resolve(test.folder());
    force = parameters.text("resume", "").equals("force");
    resume = force || parameters.flag("resume", false);
  }

  Path reports() {
    return reports;
  }

  /** So that CI never publishes an earlier verdict for a gate that was refused or killed. */
  void clearReports() {
    Stream.of(requireNonNullElse(reports.toFile().listFiles(), new File[0])).forEach(File::delete);
  }

  /** The latest run if {@code retake.resume} asks for it and there is one, else a new one. */
  Run openRun(Experiment experiment) {
    int latest = resume ? latest("run") : 0;
    if (latest == 0) {
      Run run = fresh("run", experiment::open);
      codeOf(run.folder()).write();
      return run;
    }
    Path folder = numbered("run", latest);
    if (!force) {
      codeOf(folder).refuseIfChanged();
    }
    System.out.println("Resuming " + folder);
    Run run = experiment.open(folder);
    if (force) {
      codeOf(folder).withdraw();
    }
    return run;
  }

  private CodeRecord codeOf(Path run) {
    return new CodeRecord(test, run, List.of(root, reportsRoot));
  }

  /** Uses a new folder, and removes it if it stays empty, as after bad input. */
  <T> T fresh(String kind, Function<Path, T> use) {
    Path folder = create(kind);
    try {
      return use.apply(folder);
    } finally {
      folder.toFile().delete();
    }
  }

  private Path create(String kind) {
    try {
      boolean ours = !Files.exists(root) || root.endsWith(".retake");
      Files.createDirectories(journals);
      if (ours && !Files.exists(root.resolve(".gitignore"))) {
        Files.writeString(root.resolve(".gitignore"), "*\n");
      }
      for (int number = latest(kind) + 1; ; number++) {
        try {
          return Files.createDirectory(numbered(kind, number));
        } catch (FileAlreadyExistsException e) {
          // Another JVM has just taken this number.
        }
      }
    } catch (IOException e) {
      throw new BadInputException(
          journals
              + ": this folder can't be written ("
              + e
              + "). Name another with retake.journals.",
          e);
    }
  }

  private int latest(String kind) {
    return Stream.of(requireNonNullElse(journals.toFile().list(), new String[0]))
        .filter(name -> name.matches(kind + "-\\d{1,9}"))
        .mapToInt(name -> Integer.parseInt(name.substring(kind.length() + 1)))
        .max()
        .orElse(0);
  }

  private Path numbered(String kind, int number) {
    return journals.resolve(String.format(Locale.ROOT, "%s-%04d", kind, number));
  }
}
