package dev.retake.evolve.internal.guard;

import dev.retake.evolve.internal.config.Goal;
import dev.retake.evolve.internal.config.Subject;
import dev.retake.evolve.internal.paid.Spending;
import dev.retake.evolve.internal.paid.Undecided;
import dev.retake.evolve.internal.surface.Snapshot;
import dev.retake.experiment.Experiment;
import dev.retake.experiment.Run;
import dev.retake.report.Figures;
import dev.retake.report.Results;
import dev.retake.stats.Paired;
import dev.retake.trial.Trial;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;

/** A paired comparison of two harnesses on fresh trials of the development tasks. */
record Gain(Goal.Metric metric, Paired paired) {
  private static final double ALPHA = 0.05;
  private static final String WITHOUT = "without";
  private static final String WITH = "with";

  /** The two sides, as one experiment. */
  static Experiment.Builder experiment(Subject subject, Snapshot control, Snapshot candidate) {
    return subject.experiment().toBuilder()
        .arms(subject.arm(control).named(WITHOUT), subject.arm(candidate).named(WITH));
  }

  /** Plays the trials that the folder doesn't hold yet. Throws Undecided unless all are scored. */
  static Gain measure(Experiment experiment, Goal goal, Spending spending, Path folder) {
    // These epochs follow the observed ones, so that a seeded agent doesn't repeat those trials.
    int first = experiment.epochs() + 1;
    int last = experiment.epochs() + goal.epochs();
    Map<String, Integer> gains = new HashMap<>();
    var scored = new AtomicLong();
    try (Run run =
        experiment.openEnded(folder, goal.epochs(), Map.of("gain", goal.toString()), List.of())) {
      Results results =
          spending.around(
              run.brake(),
              () -> {
                run.play(experiment.tasks(), List.of(WITHOUT, WITH), first, last);
                return run.results();
              });
      var error = new AtomicReference<>(run.brake().reason().orElse("some trials were not played"));
      results.forEachTrial(
          trial -> {
            trial.error().ifPresent(error::set);
            if (trial.finished()) {
              scored.incrementAndGet();
              gains.merge(
                  trial.id().task(),
                  merit(trial, goal.metric()) * (trial.id().arm().equals(WITH) ? 1 : -1),
                  Integer::sum);
            }
          });
      if (scored.get() < 2L * goal.epochs() * experiment.tasks().size()) {
        throw new Undecided("The trials on the development set are incomplete: " + error.get());
      }
    }
    return new Gain(
        goal.metric(),
        new Paired(gains.values().stream().mapToInt(Integer::intValue).toArray(), goal.epochs()));
  }

  boolean shown() {
    return paired.pBetter() < ALPHA;
  }

  @Override
  public String toString() {
    double mean = paired.difference().value();
    return "%s; %d of %s did better and %d worse (one-sided p: %s)"
        .formatted(
            metric == Goal.Metric.SUCCESS
                ? String.format(Locale.ROOT, "%+.1f points", 100 * mean)
                : String.format(Locale.ROOT, "%+.2f calls a trial", 0 - mean),
            paired.gained(),
            Figures.count(paired.tasks(), "task"),
            paired.lost(),
            Figures.p(paired.pBetter()));
  }

  private static int merit(Trial trial, Goal.Metric metric) {
    return metric == Goal.Metric.SUCCESS
        ? (trial.solved() ? 1 : 0)
        : (int) -trial.calls().stream().filter(call -> !call.failed()).count();
  }
}
