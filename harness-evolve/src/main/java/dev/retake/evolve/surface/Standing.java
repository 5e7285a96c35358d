package dev.retake.evolve.surface;

import dev.retake.evolve.lesson.Tier;

/** A lesson as it now stands in a file. */
public record Standing(String id, String text, Change.Kind kind, String file) {
  public Tier tier() {
    return kind.tier().orElseThrow();
  }

  public Change removal() {
    return new Change(kind, file, id, text, null);
  }
}
