package dev.retake.gate;

import dev.retake.report.Figures;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says what one candidate before a gate will cost, what its baseline will, and what is caught. */
final class GateOutlook {
  private final Basis basis;
  private final @Nullable Baseline baseline;
  private final GatedArm candidate;
  private final GateOptions options;
  private final Criteria criteria;
  private final int tasks;
  private final @Nullable Double measuredCost;
  private final @Nullable BigDecimal mostCostOfAPass;

  GateOutlook(Basis basis, @Nullable Baseline baseline, GatedArm candidate, GateOptions options) {
    this.basis = basis;
    this.baseline = baseline;
    this.candidate = candidate;
    this.options = options;
    criteria = options.criteria();
    tasks = candidate.tasks().size();
    measuredCost = basis.meanCostByArm().get(candidate.arm());
    mostCostOfAPass = measuredCost == null ? candidate.experiment().forecast().costUsd() : null;
  }

  String text() {
    List<String> lines = new ArrayList<>(trials());
    lines.add(ofTheBaseline());
    lines.add(
        "A drop of %s or more passes at most %s of the time, with %s declared. An unchanged agent is blocked at most %s of the time."
            .formatted(
                Phrases.points(criteria.margin()),
                Phrases.percent(criteria.beta()),
                Figures.count(criteria.candidates(), "candidate"),
                Phrases.percent(criteria.alpha() + Criteria.FALSE_BREAKS)));
    lines.add(
        "A task is named as broken after %d failures, if the baseline passed its first %d trials%s."
            .formatted(Criteria.triesToBreak(tasks), Criteria.FIRST_EPOCHS, reliableTasks()));
    return basis.text("Gate of arm \"" + candidate.arm() + "\"", tasks, lines);
  }

  private List<String> trials() {
    List<String> lines = new ArrayList<>();
    long mean = Rehearsal.meanTrials(criteria, tasks, basis.noise());
    lines.add("An unchanged agent takes about " + priced(mean) + " on average.");
    lines.add(
        "No candidate takes more than " + pricedPerTask(criteria.mostTrialsOfATask(tasks)) + ".");
    long budget = (long) criteria.mostPasses(tasks) * tasks;
    if (criteria.expectedTrials(tasks, basis.noise()) > budget) {
      lines.add(
          "The budget of "
              + Figures.count(budget, "trial")
              + " is too small for this noise: expect INCONCLUSIVE, or raise the gate's passes.");
    }
    TaskBar bar = criteria.perTask();
    if (bar != null) {
      lines.add(
          "The bar of " + bar + " takes a PASS to at least " + pricedPerTask(bar.passes()) + ".");
    }
    return lines;
  }

  private String ofTheBaseline() {
    if (baseline == null) {
      int given = options.baselineEpochs();
      int epochs = given > 0 ? given : criteria.baselineEpochs(tasks, basis.noise());
      return "Recording the baseline takes about " + pricedPerTask(epochs) + ", once.";
    }
    List<String> changes = baseline.staleness(candidate);
    return changes.isEmpty()
        ? "The baseline lasts for " + baseline.depth() / criteria.baselineRatio() + " passes."
        : "The baseline is stale: " + Phrases.list(changes) + ".";
  }

  private String reliableTasks() {
    if (baseline == null || baseline.depth() < Criteria.FIRST_EPOCHS) {
      return "";
    }
    long reliable =
        baseline.entries().values().stream()
            .filter(entry -> entry.solvedOfFirst(Criteria.FIRST_EPOCHS) == Criteria.FIRST_EPOCHS)
            .count();
    return ", as it did for " + Figures.count(reliable, "task");
  }

  private String pricedPerTask(int trialsOfEach) {
    return priced((long) trialsOfEach * tasks);
  }

  private String priced(long trials) {
    return Figures.count(trials, "trial") + " (" + cost((double) trials) + ")";
  }

  private String cost(double trials) {

    if (measuredCost != null) {
      return Phrases.money(measuredCost * trials) + " at the measured cost";
    }

    return mostCostOfAPass == null
        ? "cost unknown"
        : "at most " + Phrases.money(mostCostOfAPass.doubleValue() * trials / tasks);
  }
}
