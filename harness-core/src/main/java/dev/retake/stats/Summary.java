package dev.retake.stats;

import dev.retake.input.BadInputException;
import dev.retake.trial.Plan;
import java.util.List;
import java.util.Optional;

/**
 * Every figure of a run.
 *
 * @param spent what the run spent, a shared first round counted once
 * @param comparisons each pair of arms, the later against the earlier
 */
public record Summary(Plan plan, Bill spent, List<ArmSummary> arms, List<Comparison> comparisons) {
  /** Whether every planned trial was scored. An incomplete run passes no bar and no gate. */
  public boolean complete() {
    return arms.stream().allMatch(ArmSummary::complete);
  }

  public ArmSummary arm(String name) {
    return arms.stream()
        .filter(arm -> arm.name().equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "There is no arm \""
                        + name
                        + "\". The arms are "
                        + arms.stream().map(ArmSummary::name).toList()
                        + "."));
  }

  /** The comparison of two arms, named in either order; its difference is {@code arm}'s gain. */
  public Optional<Comparison> comparison(String arm, String against) {
    for (Comparison each : comparisons) {
      if (each.arm().equals(arm) && each.against().equals(against)) {
        return Optional.of(each);
      }
      if (each.arm().equals(against) && each.against().equals(arm)) {
        return Optional.of(Comparisons.reversed(each, arm(arm), arm(against)));
      }
    }
    return Optional.empty();
  }
}
