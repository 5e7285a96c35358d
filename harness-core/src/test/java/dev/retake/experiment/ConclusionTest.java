package dev.retake.experiment;

import static dev.retake.testing.Samples.RIGHT;
import static dev.retake.testing.Samples.experiment;
import static dev.retake.testing.Samples.paid;
import static dev.retake.testing.Samples.rightInRound;
import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.agent.Reflection;
import dev.retake.cost.Usage;
import dev.retake.input.Text;
import dev.retake.report.Results;
import dev.retake.stats.Summary;
import dev.retake.trial.Arm;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConclusionTest {
  @TempDir Path folder;

  /** Right by a seeded chance, which a reflection may change. */
  private static Agent lucky(double plain, double afterReflection) {
    return request -> {
      double chance = request.history().reflections().isEmpty() ? plain : afterReflection;
      long seed =
          Long.parseUnsignedLong(Text.digest(request.step().trial() + "/" + request.round()), 16);
      return Answer.of(new SplittableRandom(seed).nextDouble() < chance ? RIGHT : "wrong");
    };
  }

  @Test
  void aReflectorThatSaysNothingUsefulIsNotReportedAsHelping() {
    Results results = experiment(100, lucky(0.2, 0.2)).build().run(folder);

    assertThat(results.summary().comparison("reflect", "single").orElseThrow().better()).isTrue();
    assertThat(results.conclusion())
        .matches(
            "This run can't tell whether reflection helps: .* it would take about [\\d,]+ tasks to"
                + " detect .* points\\.");
    assertThat(results.summary().comparison("reflect", "retry").orElseThrow().needed().tasks())
        .isGreaterThan(100);
  }

  @Test
  void withoutRetryReflectionGetsNoCredit() {
    assertThat(
            experiment(100, lucky(0.2, 0.2))
                .arms(Arm.SINGLE, Arm.REFLECT)
                .build()
                .run(folder)
                .conclusion())
        .contains("can't tell", "no retry arm");
  }

  @Test
  void reflectionHelpsAtAStatedPrice() {
    Results results =
        experiment(60, paid(lucky(0.1, 0.5)))
            .reflector(
                request -> {
                  request.step().record(Usage.FREE.withCost(new BigDecimal("0.10")));
                  return new Reflection("cause", "fix", "");
                })
            .build()
            .run(folder);

    assertThat(results.conclusion())
        .matches(
            "Reflection helps: reflect scored \\+.* against retry .*, at \\$.* for each extra"
                + " solved task\\.");
    assertThat(results.toString())
        .endsWith(results.conclusion())
        .contains("Feedback came from the scoring check");
  }

  @Test
  void reflectionHurtsInWhicheverOrderTheArmsCome() {
    assertThat(
            experiment(60, lucky(0.3, 0))
                .arms(Arm.REFLECT, Arm.RETRY)
                .build()
                .run(folder)
                .conclusion())
        .startsWith("Reflection hurts: reflect scored -");
  }

  @Test
  void oneTaskGivesNoInterval() {
    assertThat(experiment(1, rightInRound(2)).build().run(folder).conclusion())
        .contains("can't tell", "interval n/a");
  }

  @Test
  void aBarIsMetExactlyAndMissedWithItsEvidence() {
    Summary summary =
        experiment(10, request -> Answer.of(request.task().matches("t[1-7]") ? RIGHT : "no"))
            .build()
            .run(folder)
            .summary();

    assertThat(new Bar("single", 0.7).missedBy(summary)).isEmpty();
    assertThat(new Bar("single", 0.8).missedBy(summary))
        .contains("Expected \"single\" to solve at least 80.0%, but it solved 7 of 10 (70.0%).");
  }
}
