package dev.retake.evolve.internal.surface;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import dev.retake.evolve.Change;
import dev.retake.evolve.Tier;
import dev.retake.evolve.internal.store.Disk;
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
      edited.put(file, applied(change, edited.computeIfAbsent(file, Disk::read)));
    }
    return edited;
  }

  public Snapshot with(List<Change> changes) {
    Map<String, String> changed = new LinkedHashMap<>(texts);
    changes.forEach(
        change ->
            changed.put(change.file(), applied(change, changed.getOrDefault(change.file(), ""))));
    return new Snapshot(surfaces, changed);
  }

  /** What now stands at the place that the change edits. */
  public Optional<String> valueAt(Change change) {
    return valueIn(text(change.file()), change);
  }

  /** Whether the change's place is as the change left it. */
  public boolean holds(Change change) {
    return valueAt(change).equals(Optional.ofNullable(change.after()));
  }

  /** The block of the instruction file. */
  public ManagedBlock block() {
    return block(surfaces.instructions());
  }

  public ManagedBlock block(String file) {
    return new ManagedBlock(file, text(file));
  }

  /** Every lesson in any file, by id. */
  public Map<String, StandingLesson> standing() {
    Map<String, StandingLesson> all = new LinkedHashMap<>();
    for (Change.Kind kind : Change.Kind.values()) {
      for (String file : kind.tier().map(surfaces::of).orElse(List.of())) {
        (kind == Change.Kind.NOTE ? NotesFile.standing(text(file)) : block(file).bullets())
            .forEach((id, text) -> all.put(id, new StandingLesson(id, text, kind, file)));
      }
    }
    return all;
  }

  /** What the agent is given: the instruction file, the rules, and the notes in force. */
  public String instructions() {
    return Stream.concat(
            Stream.concat(Stream.of(surfaces.instructions()), surfaces.rules().stream())
                .map(this::text),
            surfaces.of(Tier.NOTES).stream().map(file -> NotesFile.inForce(text(file))))
        .filter(text -> !text.isBlank())
        .collect(joining("\n\n"));
  }

  /** The registered parameters that have a value. */
  public Map<String, BigDecimal> parameters() {
    Map<String, BigDecimal> values = new TreeMap<>();
    String file = requireNonNullElse(surfaces.parameters(), "");
    for (Parameter parameter : surfaces.registered()) {
      ParameterFile.value(text(file), parameter.name())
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

  private static Optional<String> valueIn(String text, Change change) {
    String key = change.key();
    return switch (change.kind()) {
      case MARKERS ->
          new ManagedBlock(change.file(), text).exists() ? Optional.of("") : Optional.empty();
      case NOTE -> Optional.ofNullable(NotesFile.standing(text).get(key));
      case BULLET, RULE ->
          Optional.ofNullable(new ManagedBlock(change.file(), text).bullets().get(key));
      case PARAMETER -> ParameterFile.value(text, key);
    };
  }

  static String applied(Change change, String text) {
    String file = change.file();
    String after = change.after();
    if (valueIn(text, change).equals(Optional.ofNullable(after))) {
      return text;
    }
    return switch (change.kind()) {
      case MARKERS ->
          after == null
              ? new ManagedBlock(file, text).removedIfEmpty()
              : new ManagedBlock(file, text).created();
      case NOTE -> NotesFile.with(text, change.key(), after);
      case BULLET, RULE ->
          new ManagedBlock(file, new ManagedBlock(file, text).created()).with(change.key(), after);
      case PARAMETER -> ParameterFile.with(text, change.key(), after);
    };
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
