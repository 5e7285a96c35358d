package dev.retake.gate;

import dev.retake.experiment.Experiment;
import dev.retake.report.Figures;
import dev.retake.stats.Planner;
import dev.retake.trial.Arm;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Says what running an experiment will cost, and which differences between arms it can detect. */
record ComparisonOutlook(Basis basis, Experiment experiment) {
  String text(double difference) {
    List<String> lines = new ArrayList<>();
    lines.add("Runs " + experiment.forecast());
    measuredCost().ifPresent(lines::add);
    lines.add(smallestDetected());
    lines.add(neededFor(difference));
    return basis.text(
        "Comparison of %s over %s"
            .formatted(
                Figures.count(experiment.arms().size(), "arm"),
                Figures.count(experiment.epochs(), "epoch")),
        experiment.tasks().size(),
        lines);
  }

  private Optional<String> measuredCost() {
    double ofAllArms = 0;
    for (Arm arm : experiment.arms()) {
      Double mean = basis.meanCostByArm().get(arm.name());
      if (mean == null) {
        return Optional.empty();
      }
      ofAllArms += mean;
    }
    double total = ofAllArms * experiment.tasks().size() * experiment.epochs();
    return Optional.of(
        "At the measured cost, about " + Phrases.money(total) + ", less any shared first rounds.");
  }

  private String smallestDetected() {
    return IntStream.rangeClosed(1, 100)
        .mapToObj(points -> points / 100.0)
        .filter(share -> tasksNeeded(share, experiment.epochs()) <= experiment.tasks().size())
        .findFirst()
        .map(Phrases::points)
        .map("Detects a difference of %s between two arms, four times in five."::formatted)
        .orElse("Too few tasks to detect any difference reliably.");
  }

  private String neededFor(double difference) {
    int epochs = experiment.epochs();
    return "%s need %s at %s, or %d at %d."
        .formatted(
            Phrases.points(difference),
            Figures.count(tasksNeeded(difference, epochs), "task"),
            Figures.count(epochs, "epoch"),
            tasksNeeded(difference, 4 * epochs),
            4 * epochs);
  }

  private long tasksNeeded(double difference, int epochs) {
    return Planner.tasksToDetect(difference, basis.noise(), epochs, Planner.DEFAULT_SPREAD);
  }
}
