package dev.retake.evolve;

import java.util.List;

/**
 * A lesson as it was when a decision was made on it.
 *
 * @param tasks the distinct tasks behind it
 * @param observations the ids of the first hundred observations that were cited
 */
public record Evidence(
    String lesson, String text, int tasks, int helpful, int harmful, List<String> observations) {
  public Evidence {
    observations = List.copyOf(observations);
  }
}
