package dev.retake.report.diagnosis;

import dev.retake.trial.Trial;
import java.util.List;

/**
 * A symptom that a run shows.
 *
 * @param evidence the counts, arm by arm, in words
 * @param setting what to change; {@code advice} says how
 * @param examples a few of the trials that show it
 */
public record Finding(
    Symptom symptom, List<String> evidence, String setting, List<Trial> examples) {
  public String title() {
    return symptom.title;
  }

  public String advice() {
    return symptom.advice;
  }

  /** Whether it rests on a rule of thumb, so that its examples should be read before acting. */
  public boolean heuristic() {
    return symptom.heuristic();
  }
}
