package dev.retake.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.check.Check;
import dev.retake.check.Checks;
import dev.retake.experiment.Experiment;
import dev.retake.experiment.Run;
import dev.retake.testing.Samples;
import dev.retake.trial.Arm;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ComparingTest {
  @TempDir Path folder;

  @Test
  void reflectionIsNotCreditedAgainstASingleTryInEitherOrder() {
    for (Arm[] arms : new Arm[][] {{Arm.SINGLE, Arm.REFLECT}, {Arm.REFLECT, Arm.SINGLE}}) {
      Results results =
          Samples.experiment(20, Samples.rightInRound(2))
              .arms(arms)
              .build()
              .run(folder.resolve(arms[0].name()));

      assertThat(results.conclusion())
          .startsWith("This run can't tell whether reflection helps, as it has no retry arm");
    }
  }

  @Test
  void onlyRunsOfTheSameTasksArePaired() {
    Runs.once(Runs.tasks(4, "task"), request -> true).build().run(folder.resolve("a"));
    Runs.once(Runs.tasks(4, "reworded"), request -> true).build().run(folder.resolve("b"));
    Runs.once(Runs.tasks(4, "task"), request -> false).build().run(folder.resolve("c"));
    Results results = Results.read(folder.resolve("a"), folder.resolve("b"), folder.resolve("c"));

    assertThat(results.summary().comparisons())
        .extracting(c -> c.arm() + " " + c.against())
        .containsExactly("c/single a/single");
    assertThat(results.toString()).contains("The runs' tasks differ");
    assertThat(results.trial("t0", "b/single", 1).solved()).isTrue();
  }

  @Test
  void runsScoredByDifferentChecksAreNotCompared() {
    Experiment.Builder same = Runs.once(Runs.tasks(20, "task"), request -> false);
    Check strict = Checks.regex("right");
    Check lenient = Checks.regex("wrong");
    same.check(strict).build().run(folder.resolve("a"));
    same.check(lenient).build().run(folder.resolve("b"));
    same.check(lenient).finalCheck(strict).build().run(folder.resolve("c"));

    Results results = Results.read(folder.resolve("a"), folder.resolve("b"), folder.resolve("c"));

    assertThat(results.summary().comparisons())
        .extracting(c -> c.arm() + " " + c.against())
        .containsExactly("c/single a/single");
    assertThat(results.toString()).contains("The runs' checks differ").doesNotContain("is better");
  }

  @Test
  void trendJoinsOnlyCompleteRunsOfTheSameTasks() {
    Experiment half = Runs.once(Runs.tasks(4, "task"), request -> Runs.number(request) < 2).build();
    half.run(folder.resolve("a"));
    Runs.once(Runs.tasks(4, "easier"), request -> true).build().run(folder.resolve("other"));
    try (Run cut = half.open(folder.resolve("cut"))) {
      cut.play(Runs.tasks(2, "task"), List.of("single"), 1, 1);
    }
    half.run(folder.resolve("b"));

    Results results =
        Results.read(Stream.of("a", "other", "cut", "b").map(folder::resolve).toList(), 0);

    Trend trend = Trend.of(results).orElseThrow();
    assertThat(trend.table().rows())
        .extracting(row -> row.get(0) + " " + row.get(2).replaceFirst(" .*", ""))
        .containsExactly("a 50.0%", "cut incomplete", "b 50.0%");
    assertThat(trend.chart().series())
        .singleElement()
        .satisfies(series -> assertThat(series.values()).containsExactly(0.5, null, 0.5));
  }
}
