package dev.retake.evolve.surface;

import dev.retake.evolve.lesson.Tier;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One edit to one file. Making it twice is the same as making it once.
 *
 * @param file relative to the harness's folder
 * @param key a lesson's id, or a parameter's name
 * @param before null if it wasn't there
 * @param after null if it is removed
 */
public record Change(
    Kind kind, String file, String key, @Nullable String before, @Nullable String after) {
  /** What is edited. {@code MARKERS} is an empty managed block. */
  public enum Kind {
    MARKERS,
    NOTE,
    BULLET,
    RULE,
    PARAMETER;

    /** The tier of a lesson that is written this way, if it is a lesson. */
    public Optional<Tier> tier() {
      return switch (this) {
        case NOTE -> Optional.of(Tier.NOTES);
        case BULLET -> Optional.of(Tier.BLOCK);
        case RULE -> Optional.of(Tier.RULES);
        case MARKERS, PARAMETER -> Optional.empty();
      };
    }
  }

  public Change inverse() {
    return new Change(kind, file, key, after, before);
  }

  /** What the text holds at this change's place. */
  Optional<String> valueIn(String text) {
    return switch (kind) {
      case MARKERS -> new ManagedBlock(file, text).exists() ? Optional.of("") : Optional.empty();
      case NOTE -> Optional.ofNullable(Notes.standing(text).get(key));
      case BULLET, RULE -> Optional.ofNullable(new ManagedBlock(file, text).bullets().get(key));
      case PARAMETER -> ParameterLines.value(text, key);
    };
  }

  String applyTo(String text) {
    if (valueIn(text).equals(Optional.ofNullable(after))) {
      return text;
    }
    return switch (kind) {
      case MARKERS ->
          after == null
              ? new ManagedBlock(file, text).removedIfEmpty()
              : new ManagedBlock(file, text).created();
      case NOTE -> Notes.with(text, key, after);
      case BULLET, RULE ->
          new ManagedBlock(file, new ManagedBlock(file, text).created()).with(key, after);
      case PARAMETER -> ParameterLines.with(text, key, after);
    };
  }
}
