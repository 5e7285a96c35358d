package dev.retake.experiment;

import dev.retake.input.Fields;
import dev.retake.report.Figures;
import dev.retake.stats.ArmSummary;
import dev.retake.stats.Estimate;
import dev.retake.stats.Summary;
import dev.retake.trial.Arm;
import java.util.List;
import java.util.Optional;

/** The observed success rate that one arm must reach. An incomplete run never meets it. */
public record Bar(String arm, double minSuccessRate) {

  public Bar {
    if (!(minSuccessRate >= 0 && minSuccessRate <= 1)) {
      throw new IllegalArgumentException(
          "minSuccessRate must be from 0 to 1, but was " + minSuccessRate);
    }
  }

  /**
   * The bar that an experiment file sets, if any: on the first arm, unless {@code arm} names one.
   */
  public static Optional<Bar> from(Fields file, Experiment experiment) {
    List<String> arms = experiment.arms().stream().map(Arm::name).toList();
    String arm = file.has("arm") ? file.choice("arm", arms) : arms.get(0);
    return file.has("minSuccessRate")
        ? Optional.of(
            file.valid("minSuccessRate", () -> new Bar(arm, file.number("minSuccessRate", 1))))
        : Optional.empty();
  }

  /** Why the results fall short, if they do. */
  public Optional<String> missedBy(Summary summary) {
    ArmSummary judged = summary.arm(arm);
    Estimate rate = judged.successRate();
    if (!summary.complete() || rate == null) {
      return Optional.of("The run is incomplete, so \"" + arm + "\" can't meet its bar.");
    }
    return judged.reaches(minSuccessRate)
        ? Optional.empty()
        : Optional.of(
            "Expected \"%s\" to solve at least %s, but it solved %d of %d (%s)."
                .formatted(
                    arm,
                    Figures.percent(minSuccessRate),
                    judged.solved(),
                    judged.trials(),
                    Figures.percent(rate.value())));
  }
}
