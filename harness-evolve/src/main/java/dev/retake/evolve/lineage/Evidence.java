package dev.retake.evolve.lineage;

import dev.retake.evolve.lesson.Lesson;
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
    observations = observations.stream().limit(100).toList();
  }

  public static Evidence of(Lesson lesson, String text) {
    return new Evidence(
        lesson.id(),
        text,
        lesson.tasks(),
        lesson.helpful(),
        lesson.harmful(),
        lesson.observations().limit(100).toList());
  }

  /** For a lesson that the ledger doesn't support. */
  public static Evidence none(String lesson, String text) {
    return new Evidence(lesson, text, 0, 0, 0, List.of());
  }
}
