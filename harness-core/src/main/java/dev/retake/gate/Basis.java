package dev.retake.gate;

import static java.util.stream.Collectors.joining;

import dev.retake.report.Figures;
import dev.retake.stats.Planner;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * The noise and costs that an outlook goes by.
 *
 * @param source of the noise, as in "from the pilot"
 * @param meanCostByArm in US dollars a trial, where it was measured
 */
record Basis(double noise, String source, Map<String, Double> meanCostByArm) {
  static Basis of(OptionalDouble measuredNoise, String source, Map<String, Double> costs) {
    return new Basis(
        measuredNoise.orElse(Planner.DEFAULT_NOISE),
        measuredNoise.isPresent() ? source : "assumed",
        costs);
  }

  /** An outlook's lines, under a heading that says what they rest on. */
  String text(String subject, int tasks, List<String> lines) {
    String heading =
        "%s, on %s, with noise %s (%s):"
            .formatted(subject, Figures.count(tasks, "task"), Figures.decimal(noise, 3), source);
    return Stream.concat(Stream.of(heading), lines.stream())
        .map(Figures::plain)
        .collect(joining("\n  "));
  }
}
