package dev.retake.benchmarks.gate;

import java.util.stream.Stream;

/** The four changes to an agent that the gate is measured on. */
record Scenarios(Scenario unchanged, Scenario tenWorse, Scenario twentyWorse, Scenario oneBroken) {
  static Scenarios of(Population population, int tasks) {
    double[] before = population.probabilities(tasks);
    return new Scenarios(
        new Scenario(before, before, 1),
        new Scenario(before, population.dropped(tasks, 10), 2),
        new Scenario(before, population.dropped(tasks, 20), 3),
        new Scenario(before, population.withOneBroken(tasks), 4));
  }

  Stream<Scenario> all() {
    return Stream.of(unchanged, tenWorse, twentyWorse, oneBroken);
  }
}
