package dev.retake.evolve.surface;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import dev.retake.evolve.lesson.Tier;
import dev.retake.evolve.store.Disk;
import dev.retake.input.BadInputException;
import dev.retake.input.Json;
import dev.retake.input.Text;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The text of every surface at one moment, or as some changes would leave it. Immutable. */
public final class Snapshot {
  private static final int CONTEXT_LINES = 3;

  private final Surfaces surfaces;
  private final Map<String, String> texts;

  private Snapshot(Surfaces surfaces, Map<String, String> texts) {
    this.surfaces = surfaces;
    this.texts = texts;
  }

  public static Snapshot read(Path root, Surfaces surfaces) {
    Map<String, String> texts = new LinkedHashMap<>();
    surfaces.all().forEach(file -> texts.put(file, Disk.read(root.resolve(file))));
    return new Snapshot(surfaces, texts);
  }

  /** The new text of each file that the changes touch, as it is on disk now. */
  public static Map<Path, String> edited(Path root, List<Change> changes) {
    Map<Path, String> edited = new LinkedHashMap<>();
    for (Change change : changes) {
      Path file = RealPath.of(root.resolve(change.file()));
      edited.put(file, change.applyTo(edited.computeIfAbsent(file, Disk::read)));
    }
    return edited;
  }

  public Snapshot with(List<Change> changes) {
    Map<String, String> changed = new LinkedHashMap<>(texts);
    changes.forEach(
        change ->
            changed.put(change.file(), change.applyTo(changed.getOrDefault(change.file(), ""))));
    return new Snapshot(surfaces, changed);
  }

  /** What now stands at the place that the change edits. */
  public Optional<String> valueAt(Change change) {
    return change.valueIn(text(change.file()));
  }

  /** Whether the change's place is as the change left it. */
  public boolean holds(Change change) {
    return valueAt(change).equals(Optional.ofNullable(change.after()));
  }

  public ManagedBlock block(String file) {
    return new ManagedBlock(file, text(file));
  }

  /** Every lesson in any file, by id. */
  public Map<String, Standing> standing() {
    Map<String, Standing> all = new LinkedHashMap<>();
    for (Change.Kind kind : Change.Kind.values()) {
      for (String file : kind.tier().map(surfaces::of).orElse(List.of())) {
        (kind == Change.Kind.NOTE ? Notes.standing(text(file)) : block(file).bullets())
            .forEach((id, text) -> all.put(id, new Standing(id, text, kind, file)));
      }
    }
    return all;
  }

  /** What the agent is given: the instruction file, the rules, and the notes in force. */
  public String instructions() {
    return Stream.concat(
            Stream.concat(Stream.of(surfaces.instructions()), surfaces.rules().stream())
                .map(this::text),
            surfaces.of(Tier.NOTES).stream().map(file -> Notes.inForce(text(file))))
        .filter(text -> !text.isBlank())
        .collect(joining("\n\n"));
  }

  /** The registered parameters that have a value. */
  public Map<String, BigDecimal> parameters() {
    Map<String, BigDecimal> values = new TreeMap<>();
    String file = requireNonNullElse(surfaces.parameters(), "");
    for (Parameter parameter : surfaces.registered()) {
      ParameterLines.value(text(file), parameter.name())
          .ifPresent(value -> values.put(parameter.name(), number(file, parameter, value)));
    }
    return values;
  }

  /** Changes with any byte of any surface. */
  public String digest() {
    return Text.digest(Json.write(texts));
  }

  /** A unified diff from this to the other; empty if they are the same. */
  public String diff(Snapshot other) {
    List<String> diff = new ArrayList<>();
    other.texts.forEach(
        (file, text) -> {
          List<String> before = text(file).lines().toList();
          diff.addAll(
              UnifiedDiffUtils.generateUnifiedDiff(
                  "a/" + file,
                  "b/" + file,
                  before,
                  DiffUtils.diff(before, text.lines().toList()),
                  CONTEXT_LINES));
        });
    return String.join("\n", diff);
  }

  private static BigDecimal number(String file, Parameter parameter, String value) {
    if (parameter.allows(value)) {
      return new BigDecimal(value);
    }
    throw new BadInputException(
        "%s: \"%s\" is not a value for %s. Change the value or the range."
            .formatted(file, value, parameter));
  }

  private String text(String file) {
    return texts.getOrDefault(file, "");
  }
}
