package dev.retake.evolve.internal.search;

import java.util.List;

/** Ranks a fixed list of texts. Thread-safe. */
public interface Search {
  /** At most so many relevant texts, the most relevant first. */
  List<String> best(String task, int most);
}
