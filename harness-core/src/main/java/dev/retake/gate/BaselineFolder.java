package dev.retake.gate;

import dev.retake.gate.Baseline.Entry;
import dev.retake.input.BadInputException;
import dev.retake.input.Fields;
import dev.retake.input.Json;
import dev.retake.input.Rows;
import dev.retake.input.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A baseline on disk: one file to commit, with a heading line and then a line a task, and beside it
 * a folder that Git ignores.
 */
record BaselineFolder(Path path) {
  private static final int FORMAT = 1;
  private static final Pattern RESULTS = Pattern.compile("[PF]*");

  Path file() {
    return path.resolve("baseline.jsonl");
  }

  /** For what must never be committed, such as the journal of an unfinished recording. */
  Path local() {
    Path local = path.resolve(".local");
    GateFiles.hideFromGit(local);
    return local;
  }

  Optional<Baseline> read() {
    if (Files.isRegularFile(path)) {
      throw new BadInputException(path + ": this is a file. Name the baseline's folder.");
    }
    if (!Files.exists(file())) {
      return Optional.empty();
    }
    List<Fields> rows = new ArrayList<>();
    Rows.forEach(Source.of(file()), rows::add);
    if (rows.isEmpty() || !rows.get(0).has("format")) {
      throw new BadInputException(
          file()
              + ":1: the heading line is missing. Restore the file, or delete it and record"
              + " again.");
    }
    Fields heading = rows.get(0);
    if (heading.integer("format", 0) != FORMAT) {
      throw heading.error(
          "this is format %s, but this Retake reads format %d. Use the Retake that wrote it."
              .formatted(heading.text("format"), FORMAT));
    }
    Map<String, Entry> entries = new HashMap<>();
    for (Fields row : rows.subList(1, rows.size())) {
      if (entries.put(row.text("task"), entry(row)) != null) {
        throw row.error("task \"" + row.text("task") + "\" is here twice. Keep one of its lines.");
      }
    }
    return Optional.of(
        new Baseline(
            heading.text("recordedAt"),
            heading.text("arm"),
            heading.integer("epochs", 0),
            texts(heading.section("checks")),
            texts(heading.section("harness")),
            entries));
  }

  private static Entry entry(Fields row) {
    String results = row.text("results");
    if (!RESULTS.matcher(results).matches()) {
      throw row.error("\"results\" may hold only P and F. Restore the file.");
    }
    return new Entry(
        row.text("fingerprint"),
        results,
        new Effort(
            results.length(),
            row.decimal("rounds").longValue(),
            row.decimal("latencyMs").longValue(),
            row.has("costUsd") ? row.decimal("costUsd") : null));
  }

  private static Map<String, String> texts(Fields section) {
    return section.values().keySet().stream().collect(Collectors.toMap(key -> key, section::text));
  }

  void write(Baseline baseline) throws IOException {
    Map<String, Object> heading = new LinkedHashMap<>();
    heading.put("format", FORMAT);
    heading.put("recordedAt", baseline.recordedAt());
    heading.put("arm", baseline.arm());
    heading.put("epochs", baseline.epochs());
    heading.put("checks", new TreeMap<>(baseline.checks()));
    heading.put("harness", new TreeMap<>(baseline.harness()));
    StringBuilder lines = new StringBuilder(Json.write(heading)).append('\n');
    new TreeMap<>(baseline.entries())
        .forEach((id, entry) -> lines.append(line(id, entry)).append('\n'));
    Path draft = Files.writeString(local().resolve(UUID.randomUUID() + ".tmp"), lines);
    Files.move(draft, file(), StandardCopyOption.ATOMIC_MOVE);
  }

  private static String line(String id, Entry entry) {
    Map<String, @Nullable Object> row = new LinkedHashMap<>();
    row.put("task", id);
    row.put("fingerprint", entry.fingerprint());
    row.put("results", entry.results());
    row.put("rounds", entry.effort().rounds());
    row.put("latencyMs", entry.effort().latencyMs());
    row.put("costUsd", entry.effort().costUsd());
    return Json.write(row);
  }

  /**
   * Adds a gate's run, if one is given, to those that this set has judged.
   *
   * @return how many there are now; empty if the folder is read-only
   */
  OptionalInt countCandidates(String set, @Nullable String run) {
    try {
      Path judged = Files.createDirectories(local().resolve("judged-" + set));
      if (run != null) {
        Files.writeString(judged.resolve(run), "");
      }
      try (Stream<Path> runs = Files.list(judged)) {
        return OptionalInt.of((int) runs.count());
      }
    } catch (IOException | BadInputException readOnly) {
      return OptionalInt.empty();
    }
  }
}
