package dev.retake.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.retake.check.Attempt;
import org.assertj.core.api.SoftAssertions;
import org.assertj.core.api.junit.jupiter.InjectSoftAssertions;
import org.assertj.core.api.junit.jupiter.SoftAssertionsExtension;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What soft assertions, exceptions and assumptions in a test come to. */
class BodyTest extends ThroughTheEngine {
  @ExtendWith(SoftAssertionsExtension.class)
  static class SoftParameter extends WithCapitals {
    @AgentTest(tasks = Capitals.TASKS)
    void test(Attempt attempt, SoftAssertions softly) {}
  }

  @ExtendWith(SoftAssertionsExtension.class)
  static class SoftField extends WithCapitals {
    @InjectSoftAssertions SoftAssertions softly;

    @AgentTest(tasks = Capitals.TASKS)
    void test(Attempt attempt) {}
  }

  @ParameterizedTest
  @ValueSource(classes = {SoftParameter.class, SoftField.class})
  void injectedSoftAssertionsAreRefused(Class<?> fixture) {
    assertThat(launch.run(fixture).refusal()).contains("assertSoftly");
    assertThat(Capitals.answers).hasValue(0);
  }

  static class Bodies extends WithCapitals {
    @AgentTest(tasks = Capitals.TASKS, arms = "retry", minSuccessRate = 0)
    void softly(Attempt attempt) {
      SoftAssertions.assertSoftly(softly -> softly.assertThat(attempt.answer()).isEqualTo("Paris"));
    }

    @AgentTest(tasks = Capitals.TASKS, arms = "retry", minSuccessRate = 0)
    void broken(Attempt attempt) {
      if (attempt.task().id().equals("peru")) {
        throw new IllegalStateException("bug in the check");
      }
    }

    @AgentTest(tasks = Capitals.TASKS, arms = "retry", minSuccessRate = 0)
    void brokenInAssertAll(Attempt attempt) {
      assertAll(() -> broken(attempt));
    }

    @AgentTest(tasks = Capitals.TASKS, arms = "retry", minSuccessRate = 0)
    void assumesSome(Attempt attempt) {
      assumeTrue(!attempt.task().id().equals("peru"));
    }

    @AgentTest(tasks = Capitals.TASKS, arms = "retry")
    void assumesAll(Attempt attempt) {
      assumeTrue(false, "no licence");
    }
  }

  @Test
  void assertSoftlyFailsTheRound() {
    assertThat(launch.run(Bodies.class, "softly").lines())
        .contains("france [retry] successful", "peru [retry] aborted");
  }

  @ParameterizedTest
  @ValueSource(strings = {"broken", "brokenInAssertAll"})
  void exceptionInTheBodyIsAnErrorAndNoWrongAnswer(String method) {
    Launch.Ended ended = launch.run(Bodies.class, method);

    assertThat(ended.failures())
        .extracting(Launch.Event::name)
        .containsExactly("peru [retry]", "gate");
    assertThat(ended.event("gate").message()).contains("only 2 of 3", "bug in the check");
    assertThat(Capitals.answers).as("no second round is bought").hasValue(3);
  }

  @Test
  void failedAssumptionIsNotScoredAndLeavesTheRunIncomplete() {
    assertThat(launch.run(Bodies.class, "assumesSome").lines())
        .contains("peru [retry] aborted", "gate failed");
    assertThat(launch.results(Bodies.class, "assumesSome").summary().arm("retry").trials())
        .isEqualTo(2);
  }

  @Test
  void assumptionThatFailsInEveryTrialSkipsTheGate() {
    assertThat(launch.run(Bodies.class, "assumesAll").lines()).contains("gate aborted");
  }

  static class AssumingFixture extends WithCapitals {
    @BeforeEach
    void needsKey() {
      assumeTrue(false, "no key");
    }

    @AgentTest(tasks = Capitals.TASKS)
    void test(Attempt attempt) {}
  }

  @Test
  void assumptionInAFixtureSkipsTheTestForFree() {
    assertThat(launch.run(AssumingFixture.class).lines()).containsExactly("run aborted");
    assertThat(Capitals.answers).hasValue(0);
  }
}
