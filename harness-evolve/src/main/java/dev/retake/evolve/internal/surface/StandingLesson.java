package dev.retake.evolve.internal.surface;

import dev.retake.evolve.Change;
import dev.retake.evolve.Tier;

/** A lesson as it now stands in a file. */
public record StandingLesson(String id, String text, Change.Kind kind, String file) {
  public Tier tier() {
    return kind.tier().orElseThrow();
  }

  public Change removal() {
    return new Change(kind, file, id, text, null);
  }
}
