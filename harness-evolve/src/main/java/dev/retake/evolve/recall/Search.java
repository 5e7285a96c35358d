package dev.retake.evolve.recall;

import java.util.List;

/** Ranks a fixed list of texts. Thread-safe. */
interface Search {
  /** The positions of at most so many relevant texts, the most relevant first. */
  List<Integer> best(String task, int most);
}
