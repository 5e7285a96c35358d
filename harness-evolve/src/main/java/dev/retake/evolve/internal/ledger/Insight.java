package dev.retake.evolve.internal.ledger;

import static java.util.Objects.requireNonNull;

/**
 * A reflection, less whatever it copied from its task.
 *
 * @param by the model that wrote it
 */
public record Insight(String rootCause, String fix, String by, Effect effect) {
  /** What the round after the reflection did, against the round before it. */
  public enum Effect {
    HELPED,
    HARMED,
    NONE
  }

  public Insight {
    requireNonNull(rootCause, "rootCause");
    requireNonNull(fix, "fix");
    requireNonNull(by, "by");
    requireNonNull(effect, "effect");
  }
}
