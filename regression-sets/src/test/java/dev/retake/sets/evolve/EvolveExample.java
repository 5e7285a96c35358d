package dev.retake.sets.evolve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.check.code.CodeChecks;
import dev.retake.evolve.Action;
import dev.retake.evolve.Evolution;
import dev.retake.evolve.Harness;
import dev.retake.experiment.Experiment;
import dev.retake.report.Results;
import dev.retake.sandbox.Sandbox;
import dev.retake.sets.BundledSets;
import dev.retake.sets.repair.RepairAgent;
import dev.retake.task.Tasks;
import dev.retake.trial.Arm;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.TDistribution;
import org.junit.jupiter.api.Test;

/**
 * Evolves the bundled repairer's instructions on the development set, gates them on the canary set,
 * and measures them on the final set. It takes minutes, so it runs only when named.
 */
class EvolveExample {
  private static final int FINAL_EPOCHS = 6;

  @Test
  void evolvesTheInstructionsAndMeasuresThem() throws IOException {
    Path folder = Files.createTempDirectory(Path.of("target"), "evolve-example-");
    for (String name : List.of("harness.yaml", "AGENTS.md")) {
      try (InputStream start = getClass().getResourceAsStream(name)) {
        Files.copy(start, folder.resolve(name));
      }
    }
    // The repairer's edits to bundled tasks are trusted, so they need no sandbox.
    var tests = CodeChecks.javaTests().withSandbox(Sandbox.none()).withSeconds(2);
    Experiment experiment =
        Experiment.builder()
            .tasks(Tasks.find(BundledSets.JAVA_REPAIR_DEVELOPMENT))
            .agent(new RepairAgent())
            .check(new RememberedCheck(tests))
            .finalCheck(new RememberedCheck(tests.withField("hidden_test")))
            .arms(Arm.FEEDBACK, Arm.REFLECT)
            .epochs(2)
            .pacing(pacing -> pacing.withConcurrency(4))
            .build();
    Harness harness =
        Harness.builder(folder.resolve("harness.yaml"))
            .experiment(experiment)
            .canary(Tasks.find(BundledSets.JAVA_REPAIR_CANARY))
            .progress(System.out::println)
            .build();

    Arm before = harness.arm().named("before");
    Evolution evolution = harness.evolve();
    System.out.println(evolution);
    harness.status().writePage(folder);
    assertThat(evolution.decisions())
        .isNotEmpty()
        .noneMatch(each -> each.action() == Action.UNDECIDED);

    // A refused candidate changes no file, so measuring it shows what the refusal cost.
    Arm changed =
        evolution.has(Action.PROMOTED)
            ? harness.arm().named("after")
            : before.named("refused").withInstructions(harness.instructions() + bullets(evolution));

    Results results =
        experiment.toBuilder()
            .tasks(Tasks.find(BundledSets.JAVA_REPAIR_FINAL))
            .arms(before, changed)
            .epochs(FINAL_EPOCHS)
            .build()
            .run(folder.resolve("final"));
    results.writeReports(folder.resolve("final"));
    System.out.printf(
        "%nOn the final set:%n%s%n%s%nThe files are in %s.%n",
        results, calls(results, changed.name()), folder.toAbsolutePath());
    assertThat(results.summary().complete()).isTrue();
  }

  private static String bullets(Evolution evolution) {
    return evolution.decisions().get(0).lessons().stream()
        .map(lesson -> "\n- " + lesson.text())
        .collect(Collectors.joining());
  }

  /** Mean calls a trial, with 95% t intervals over tasks. */
  private static String calls(Results results, String changed) {
    double[] before = callsByTask(results, "before");
    double[] after = callsByTask(results, changed);
    double[] change =
        IntStream.range(0, before.length).mapToDouble(i -> after[i] - before[i]).toArray();
    return "Calls a trial: before %s, %s %s, a change of %s."
        .formatted(interval(before), changed, interval(after), interval(change));
  }

  private static double[] callsByTask(Results results, String arm) {
    return results.trials(trial -> trial.id().arm().equals(arm)).stream()
        .collect(
            Collectors.groupingBy(
                trial -> trial.id().task(),
                TreeMap::new,
                Collectors.averagingInt(trial -> trial.calls().size())))
        .values()
        .stream()
        .mapToDouble(Double::doubleValue)
        .toArray();
  }

  private static String interval(double[] values) {
    double mean = Arrays.stream(values).average().orElseThrow();
    double variance =
        Arrays.stream(values).map(value -> (value - mean) * (value - mean)).sum()
            / (values.length - 1);
    double half =
        TDistribution.of(values.length - 1).inverseCumulativeProbability(0.975)
            * Math.sqrt(variance / values.length);
    return String.format(Locale.ROOT, "%.2f (%.2f to %.2f)", mean, mean - half, mean + half);
  }
}
