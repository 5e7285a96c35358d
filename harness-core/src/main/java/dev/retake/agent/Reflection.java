package dev.retake.agent;

import static java.util.Objects.requireNonNull;

import dev.retake.input.Json;
import java.util.Map;
import java.util.Optional;

/** Why an answer failed, what to change, and what to leave alone. */
public record Reflection(String rootCause, String concreteFix, String keepContent) {
  public Reflection {
    requireNonNull(rootCause, "rootCause must not be null");
    requireNonNull(concreteFix, "concreteFix must not be null");
    requireNonNull(keepContent, "keepContent must not be null");
  }

  /**
   * Reads {@code root_cause}, {@code concrete_fix} and {@code keep_content}, if the first two say
   * anything.
   */
  public static Optional<Reflection> from(Map<?, ?> json) {
    var reflection =
        new Reflection(
            part(json, "root_cause"), part(json, "concrete_fix"), part(json, "keep_content"));
    return Optional.of(reflection).filter(r -> !r.rootCause.isEmpty() && !r.concreteFix.isEmpty());
  }

  private static String part(Map<?, ?> json, String key) {
    Object value = json.get(key);
    return value == null ? "" : Json.text(value).strip();
  }
}
