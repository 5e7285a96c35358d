package dev.retake.evolve.internal.config;

import dev.retake.evolve.internal.store.Disk;
import dev.retake.evolve.internal.surface.Glob;
import dev.retake.evolve.internal.surface.Parameter;
import dev.retake.evolve.internal.surface.RealPath;
import dev.retake.evolve.internal.surface.Snapshot;
import dev.retake.evolve.internal.surface.Surfaces;
import dev.retake.evolve.internal.surface.Zones;
import dev.retake.input.Fields;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a harness keeps things, and which of them the learner may write.
 *
 * @param root the real path of the folder that holds harness.yaml
 * @param state holds the ledger, the lineage and the trials
 * @param baseline one that was recorded beforehand; null to have it recorded as needed
 */
public record HarnessLayout(
    Path root, Path state, @Nullable Path baseline, Surfaces surfaces, Zones zones) {
  // The rest holds a key, canary text and answers.
  private static final String GIT_IGNORE = "*\n!.gitignore\n!lineage.jsonl\n!lineage.head\n";

  static HarnessLayout from(Path path, Fields file, @Nullable Fields experiment) {
    Path root = RealPath.of(file.folder());
    Path state =
        RealPath.of(file.has("state") ? file.path("state") : root.resolve(".retake/harness"));
    if (root.startsWith(state) || Files.isRegularFile(state)) {
      throw file.error(
          "state", "\"state\" must name a folder of its own, such as .retake/harness.");
    }
    Path baseline = file.has("baseline") ? file.existing("baseline") : null;
    List<Path> guarded = new ArrayList<>(List.of(path, state));
    Stream.of("experiment", "canary", "baseline")
        .forEach(key -> guarded.addAll(filesNamed(file, key)));
    if (experiment != null) {
      Stream.of("tasks", "check", "finalCheck")
          .forEach(key -> guarded.addAll(filesNamed(experiment, key)));
    }
    guarded.removeIf(each -> root.startsWith(RealPath.of(each)));
    Fields zones = file.section("zones").allow("frozen", "evolvable", "learned");
    return new HarnessLayout(
        root,
        state,
        baseline,
        surfaces(file, root),
        new Zones(
            globs(zones, "frozen"), globs(zones, "evolvable"), globs(zones, "learned"), guarded));
  }

  /** A path as the lineage, which is shared, should name it. */
  public Path shown(Path file) {
    return file.startsWith(root) ? root.relativize(file) : file;
  }

  /** Makes the state folder, with a .gitignore that lets only the lineage be committed. */
  public void createState() {
    Path ignore = state.resolve(".gitignore");
    try {
      if (!Files.exists(ignore)) {
        Files.createDirectories(state);
        Files.writeString(ignore, GIT_IGNORE);
      }
    } catch (IOException e) {
      throw Disk.unwritable(ignore, e);
    }
  }

  public Snapshot read() {
    return Snapshot.read(root, surfaces);
  }

  private static Surfaces surfaces(Fields file, Path root) {
    Fields section = file.section("surfaces").allow("instructions", "notes", "rules", "parameters");
    Fields parameters = section.section("parameters").allow("file", "schema");
    Fields schema = parameters.section("schema");
    var surfaces =
        new Surfaces(
            name(section.text("instructions", "AGENTS.md")),
            section.has("notes") ? name(section.text("notes")) : null,
            section.texts("rules").stream().map(HarnessLayout::name).toList(),
            section.has("parameters") ? name(parameters.text("file")) : null,
            schema.values().keySet().stream().map(name -> parameter(schema, name)).toList());
    if (parameters.text("file", "").endsWith(".json")) {
      throw parameters.error(
          "file", "the parameters file holds one \"name: number\" a line. Name a .yaml file.");
    }
    Set<Path> seen = new HashSet<>();
    for (String name : surfaces.all()) {
      Path real = file.valid("surfaces", () -> RealPath.of(root.resolve(name)));
      if (Files.isDirectory(real) || !seen.add(real)) {
        throw file.error(
            "surfaces",
            "each surface must be a file of its own, but \""
                + name
                + "\" is a folder or is named twice.");
      }
    }
    return surfaces;
  }

  private static String name(String file) {
    return file.replace('\\', '/');
  }

  private static Parameter parameter(Fields schema, String name) {
    Fields range = schema.section(name).allow("min", "max", "whole");
    return schema.valid(
        name,
        () ->
            new Parameter(
                name, range.decimal("min"), range.decimal("max"), range.flag("whole", false)));
  }

  private static List<Glob> globs(Fields zones, String key) {
    return zones.valid(key, () -> zones.texts(key).stream().map(Glob::new).toList());
  }

  /**
   * Every existing file that a setting names at any depth, such as a rubric or a check's script.
   */
  private static List<Path> filesNamed(Fields owner, String key) {
    return words(owner.values().get(key))
        .map(
            word ->
                new File(word).isAbsolute()
                    ? new File(word)
                    : new File(owner.folder().toAbsolutePath().toFile(), word))
        .filter(File::exists)
        .map(File::toPath)
        .toList();
  }

  private static Stream<String> words(@Nullable Object value) {
    if (value instanceof String text) {
      return Stream.concat(Stream.of(name(text)), Stream.of(name(text).split("\\s+", -1)));
    }
    Collection<?> parts =
        value instanceof Map<?, ?> map
            ? map.values()
            : value instanceof List<?> list ? list : List.of();
    return parts.stream().flatMap(HarnessLayout::words);
  }
}
