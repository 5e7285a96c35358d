package dev.retake.gate;

import static java.util.stream.Collectors.joining;

import dev.retake.experiment.Experiment;
import dev.retake.input.BadInputException;
import dev.retake.report.Figures;
import dev.retake.report.Results;
import dev.retake.stats.ArmSummary;
import dev.retake.stats.Planner;
import dev.retake.stats.Stability;
import dev.retake.trial.Arm;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Says what a comparison or a gate will cost and can detect. Makes no call. Immutable. */
public final class Outlook {
  private final double noise;
  private final String noiseSource;
  private final Map<String, Double> meanCostByArm;
  private final @Nullable Baseline baseline;

  private Outlook(
      double noise,
      String noiseSource,
      Map<String, Double> meanCostByArm,
      @Nullable Baseline baseline) {
    this.noise = noise;
    this.noiseSource = noiseSource;
    this.meanCostByArm = meanCostByArm;
    this.baseline = baseline;
  }

  /** With the noise of a typical agent, and no cost but the forecast's ceiling. */
  public static Outlook assumed() {
    return new Outlook(Planner.DEFAULT_NOISE, "assumed", Map.of(), null);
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
    return new Outlook(
        measured.orElse(Planner.DEFAULT_NOISE),
        measured.isPresent() ? "from the pilot" : "assumed",
        costs,
        null);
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
    boolean deep = stored.depth() >= Criteria.FIRST_EPOCHS;
    double cost = stored.depth() == 0 ? Double.NaN : Ceiling.COST.mean(stored.efforts());
    return new Outlook(
        deep ? stored.noise() : Planner.DEFAULT_NOISE,
        deep ? "from the baseline" : "assumed",
        Double.isNaN(cost) ? Map.of() : Map.of(stored.arm(), cost),
        stored);
  }

  /** For running the experiment as it is, to find a difference of this size between two arms. */
  public String ofComparison(Experiment experiment, double difference) {
    if (!(difference > 0 && difference <= 1)) {
      throw new BadInputException(
          "The difference must be above 0 and at most 1, such as 0.1, but was " + difference + ".");
    }
    int tasks = experiment.tasks().size();
    int epochs = experiment.epochs();
    List<String> lines = new ArrayList<>();
    lines.add(
        heading(
            "Comparison of "
                + Figures.count(experiment.arms().size(), "arm")
                + " over "
                + Figures.count(epochs, "epoch"),
            tasks));
    lines.add("Runs " + experiment.forecast());
    if (experiment.arms().stream().map(Arm::name).allMatch(meanCostByArm::containsKey)) {
      double each =
          experiment.arms().stream()
              .mapToDouble(arm -> meanCostByArm.getOrDefault(arm.name(), 0.0))
              .sum();
      lines.add(
          "At the measured cost, about "
              + money(each * tasks * epochs)
              + ", less any shared first rounds.");
    }
    OptionalInt smallest =
        IntStream.rangeClosed(1, 100)
            .filter(points -> needed(points / 100.0, epochs) <= tasks)
            .findFirst();
    lines.add(
        smallest.isPresent()
            ? "Detects a difference of "
                + Listing.points(smallest.getAsInt() / 100.0)
                + " between two arms, four times in five."
            : "Too few tasks to detect any difference reliably.");
    lines.add(
        "%s need %s at %s, or %d at %d."
            .formatted(
                Listing.points(difference),
                Figures.count(needed(difference, epochs), "task"),
                Figures.count(epochs, "epoch"),
                needed(difference, 4 * epochs),
                4 * epochs));
    return text(lines);
  }

  private long needed(double difference, int epochs) {
    return Planner.tasksToDetect(difference, noise, epochs, Planner.DEFAULT_SPREAD);
  }

  /** For one candidate before this gate, and for its baseline. */
  public String ofGate(Gate gate) {
    Subject subject = gate.subject();
    Criteria criteria = gate.options().criteria();
    int tasks = subject.tasks().size();
    long budget = (long) criteria.budget(tasks) * tasks;
    long most = (long) gate.options().mostEpochs(subject.tasks()) * tasks;
    List<String> lines = new ArrayList<>();
    lines.add(heading("Gate of arm \"" + subject.arm() + "\"", tasks));
    lines.add(
        "An unchanged agent takes about "
            + priced(Rehearsal.meanTrials(criteria, tasks, noise), subject)
            + " on average.");
    lines.add("No candidate takes more than " + priced(most, subject) + ".");
    if (criteria.expectedTrials(tasks, noise) > budget) {
      lines.add(
          "The budget of "
              + Figures.count(budget, "trial")
              + " is too small for this noise: expect INCONCLUSIVE, or raise the gate's passes.");
    }
    TaskBar bar = criteria.perTask();
    if (bar != null) {
      lines.add(
          "The bar of "
              + bar
              + " takes a PASS to at least "
              + priced((long) bar.passes() * tasks, subject)
              + ".");
    }
    lines.add(baselineLine(gate, tasks));
    lines.add(
        "A drop of %s or more passes at most %s of the time, with %s declared. An unchanged agent is blocked at most %s of the time."
            .formatted(
                Listing.points(criteria.margin()),
                Listing.percent(criteria.beta()),
                Figures.count(criteria.candidates(), "candidate"),
                Listing.percent(criteria.alpha() + Criteria.FALSE_BREAKS)));
    lines.add(
        "A task is named as broken after %d failures, if the baseline passed its first %d trials%s."
            .formatted(Criteria.triesToBreak(tasks), Criteria.FIRST_EPOCHS, watched()));
    return text(lines);
  }

  private String baselineLine(Gate gate, int tasks) {
    Criteria criteria = gate.options().criteria();
    if (baseline == null) {
      int given = gate.options().baselineEpochs();
      long epochs = given > 0 ? given : criteria.baselineEpochs(tasks, noise);
      return "Recording the baseline takes about "
          + priced(epochs * tasks, gate.subject())
          + ", once.";
    }
    List<String> changes = baseline.staleness(gate.subject());
    return changes.isEmpty()
        ? "The baseline lasts for " + baseline.depth() / criteria.baselineRatio() + " passes."
        : "The baseline is stale: " + Listing.of(changes) + ".";
  }

  private String watched() {
    if (baseline == null || baseline.depth() < Criteria.FIRST_EPOCHS) {
      return "";
    }
    long reliable =
        baseline.entries().values().stream()
            .filter(entry -> entry.solvedOfFirst(Criteria.FIRST_EPOCHS) == Criteria.FIRST_EPOCHS)
            .count();
    return ", as it did for " + Figures.count(reliable, "task");
  }

  private String priced(long trials, Subject subject) {
    Double measured = meanCostByArm.get(subject.arm());
    if (measured != null) {
      return Figures.count(trials, "trial")
          + " ("
          + money(measured * (double) trials)
          + " at the measured cost)";
    }
    BigDecimal onePass = subject.experiment().forecast().costUsd();
    return Figures.count(trials, "trial")
        + (onePass == null
            ? " (cost unknown)"
            : " (at most "
                + money(onePass.doubleValue() * (double) trials / subject.tasks().size())
                + ")");
  }

  private String heading(String what, int tasks) {
    return "%s, on %s, with noise %s (%s):"
        .formatted(what, Figures.count(tasks, "task"), Figures.decimal(noise, 3), noiseSource);
  }

  private static String money(double usd) {
    return Figures.money(BigDecimal.valueOf(usd));
  }

  private static String text(List<String> lines) {
    return lines.stream().map(Figures::plain).collect(joining("\n  "));
  }
}
