package dev.retake.gate;

import dev.retake.experiment.Experiment;
import dev.retake.input.BadInputException;
import dev.retake.report.Results;
import dev.retake.stats.ArmSummary;
import dev.retake.stats.Stability;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** Says what a comparison or a gate will cost and can detect. Makes no call. Immutable. */
public final class Outlook {
  private final Basis basis;
  private final @Nullable Baseline baseline;

  private Outlook(Basis basis, @Nullable Baseline baseline) {
    this.basis = basis;
    this.baseline = baseline;
  }

  /** With the noise of a typical agent, and no cost but the forecast's ceiling. */
  public static Outlook assumed() {
    return new Outlook(Basis.of(OptionalDouble.empty(), "", Map.of()), null);
  }

  /** With the costs of an earlier run, and its noise if it has two epochs or more. */
  public static Outlook fromPilot(Results pilot) {
    List<ArmSummary> arms = pilot.summary().arms();
    // A gate's trials stop by their outcomes, so their noise would be biased.
    OptionalDouble measured =
        arms.stream()
            .filter(arm -> arm.plan().trials() > 0)
            .map(ArmSummary::stability)
            .filter(Objects::nonNull)
            .mapToDouble(Stability::noise)
            .average();
    Map<String, Double> costs = new HashMap<>();
    for (ArmSummary arm : arms) {
      Optional.ofNullable(arm.meanCostUsd())
          .ifPresent(usd -> costs.put(arm.name(), usd.doubleValue()));
    }
    return new Outlook(Basis.of(measured, "from the pilot", costs), null);
  }

  /** With the noise and cost of the baseline in a folder. */
  public static Outlook fromBaseline(Path folder) {
    Baseline stored =
        new BaselineFolder(folder)
            .read()
            .orElseThrow(
                () ->
                    new BadInputException(
                        folder + ": there is no baseline. Record one, or plan without it."));
    OptionalDouble noise =
        stored.depth() < Criteria.FIRST_EPOCHS
            ? OptionalDouble.empty()
            : OptionalDouble.of(stored.noise());
    double cost = stored.depth() == 0 ? Double.NaN : Ceiling.COST.mean(stored.efforts());
    Map<String, Double> costs = Double.isNaN(cost) ? Map.of() : Map.of(stored.arm(), cost);
    return new Outlook(Basis.of(noise, "from the baseline", costs), stored);
  }

  /** For running the experiment as it is, to find a difference of this size between two arms. */
  public String ofComparison(Experiment experiment, double difference) {
    if (!(difference > 0 && difference <= 1)) {
      throw new BadInputException(
          "The difference must be above 0 and at most 1, such as 0.1, but was " + difference + ".");
    }
    return new ComparisonOutlook(basis, experiment).text(difference);
  }

  /** For one candidate before this gate, and for its baseline. */
  public String ofGate(Gate gate) {
    return new GateOutlook(basis, baseline, gate.gated(), gate.options()).text();
  }
}
