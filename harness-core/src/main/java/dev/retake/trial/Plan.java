package dev.retake.trial;

import java.util.List;

/**
 * What a run set out to do, against which its trials are counted.
 *
 * @param finalCheck whether success came from another check than the one that gave feedback
 * @param notes what a reader of the figures must know about how they came about
 */
public record Plan(List<PlannedArm> arms, boolean finalCheck, List<String> notes) {
  public Plan {
    arms = List.copyOf(arms);
    notes = List.copyOf(notes);
  }

  /** The trials planned in all arms. */
  public long trials() {
    return arms.stream().mapToLong(PlannedArm::trials).sum();
  }
}
