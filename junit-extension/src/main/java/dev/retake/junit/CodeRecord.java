package dev.retake.junit;

import static java.util.stream.Collectors.joining;

import dev.retake.input.BadInputException;
import dev.retake.input.Json;
import dev.retake.input.Names;
import dev.retake.report.Figures;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The file that says which code played a run, so that other code can't pass on its results. */
final class CodeRecord {
  private static final int FORMAT = 1;
  private static final int CHANGES_SHOWN = 3;

  private final TestMethod test;
  private final Path run;
  private final Path file;
  private final List<Path> outputs;

  CodeRecord(TestMethod test, Path run, List<Path> outputs) {
    this.test = test;
    this.run = run;
    this.outputs = outputs;
    file = run.resolve("classpath.json");
  }

  void write() {
    try {
      Files.writeString(file, Json.write(Map.of("format", FORMAT, "checksums", current())));
    } catch (IOException | UncheckedIOException e) {
      // The run is sound without its record. It just can't be resumed unless that is forced.
    }
  }

  /** Once other code may have played in the run, no code can vouch for all of it. */
  void withdraw() {
    file.toFile().delete();
  }

  void refuseIfChanged() {
    Map<?, ?> then =
        recorded().orElseThrow(() -> refusal("there is no record of the code that played it"));
    List<String> changed = Names.differing(then, current());
    if (!changed.isEmpty()) {
      int more = changed.size() - CHANGES_SHOWN;
      throw refusal(
          "the classpath has changed: "
              + changed.stream().limit(CHANGES_SHOWN).map(Figures::plain).collect(joining(", "))
              + (more > 0 ? " and " + more + " more" : ""));
    }
  }

  private BadInputException refusal(String why) {
    return test.error(
        run
            + " can't be resumed, since "
            + why
            + ". Remove retake.resume to start a new run. If the agent and its checks are as they"
            + " were, set retake.resume=force.");
  }

  private Optional<Map<?, ?>> recorded() {
    try {
      return Json.read(Files.readString(file)) instanceof Map<?, ?> record
              && String.valueOf(record.get("format")).equals(String.valueOf(FORMAT))
              && record.get("checksums") instanceof Map<?, ?> checksums
          ? Optional.of(checksums)
          : Optional.empty();
    } catch (IOException | IllegalArgumentException missingOrTorn) {
      return Optional.empty();
    }
  }

  private Map<String, String> current() {
    return Classpath.checksums(test.classes().get(0), outputs);
  }
}
