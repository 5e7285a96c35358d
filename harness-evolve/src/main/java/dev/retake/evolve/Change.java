package dev.retake.evolve;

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

  /** The change that undoes this one. */
  public Change inverse() {
    return new Change(kind, file, key, after, before);
  }
}
