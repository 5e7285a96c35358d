package dev.retake.evolve;

import java.util.List;

/** Turns texts into vectors of one length. Called from several threads at once. */
@FunctionalInterface
public interface Embedder {
  /** One vector for each text, in order. */
  List<float[]> embed(List<String> texts);
}
