package dev.retake.junit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.agent.Agent;
import dev.retake.agent.Reflector;
import dev.retake.check.Attempt;
import dev.retake.stats.Summary;
import dev.retake.task.TrialId;
import dev.retake.trial.PlannedArm;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;

class TaskSourceTest extends ThroughTheEngine {
  static class Stateful {
    final Set<TrialId> served = new HashSet<>();
    @UnderTest Reflector reflector = new Capitals();
    @UnderTest Agent agent;

    @BeforeEach
    void fresh() {
      agent =
          request -> {
            served.add(request.step().trial());
            return new Capitals().answer(request);
          };
    }

    @AfterEach
    void servedOneTrial() {
      assertThat(served).hasSize(1);
    }

    @ParameterizedTest
    @TaskSource(
        tasks = Capitals.TASKS,
        arms = {"single", "reflect"},
        minSuccessRate = 0.3)
    void test(Attempt attempt, Grade grade) {
      assertThat(served).containsExactly(attempt.step().trial());
      grade.score(0.5);
      Capitals.check(attempt);
    }
  }

  @Test
  void eachTrialHasItsOwnFixturesAndFirstRoundInOneJournal() {
    launch
        .with("junit.jupiter.execution.parallel.enabled", "true")
        .with("junit.jupiter.execution.parallel.mode.default", "concurrent");

    assertThat(launch.run(Stateful.class).lines())
        .containsExactly(
            "france [single] successful",
            "france [reflect] successful",
            "peru [single] aborted",
            "peru [reflect] successful",
            "chad [single] aborted",
            "chad [reflect] aborted",
            "gate successful");

    Summary summary = launch.results(Stateful.class, "test").summary();
    assertThat(summary.complete()).isTrue();
    assertThat(summary.comparison("reflect", "single").orElseThrow().gained()).isEqualTo(1);
    assertThat(summary.plan().arms().stream().map(PlannedArm::harness).distinct()).hasSize(1);
    assertThat(summary.spent().agent().calls()).isEqualTo(Capitals.answers.get()).isEqualTo(11);
    assertThat(launch.reports(Stateful.class, "test").resolve("summary.json")).exists();
  }

  @Test
  void missedBarFailsTheGateAndStaysFailed() {
    Launch.Ended ended = launch.with("retake.minSuccessRate", "0.5").run(Stateful.class);

    assertThat(ended.event("gate").message()).contains("solved 1 of 3");
    assertThat(launch.select(ended.failures()).refusal())
        .contains("already failed", "solved 1 of 3");
  }

  @Test
  void selectingOneTrialPaysForOneAndCannotMeetTheBar() {
    Launch.Ended all = launch.run(Stateful.class);
    Capitals.answers.set(0);

    assertThat(launch.select(List.of(all.event("peru [reflect]"), all.event("gate"))).lines())
        .containsExactly("peru [reflect] successful", "gate failed");
    assertThat(Capitals.answers).hasValue(2);
  }

  @Test
  void budgetSpansAllTrials() {
    Launch.Ended ended = launch.with("retake.budget.calls", "2").run(Stateful.class);

    assertThat(Capitals.answers).hasValue(2);
    assertThat(ended.event("gate").message()).contains("only 2 of 6", "budget of 2 calls");
  }

  static class Mistakes {
    @ParameterizedTest
    @TaskSource(tasks = Capitals.TASKS)
    void noAgent(Attempt attempt) {}

    @ParameterizedTest
    @TaskSource(tasks = Capitals.TASKS)
    void noAttempt(String task) {}
  }

  @Test
  void badInputIsReportedOnce() {
    assertThat(launch.run(Mistakes.class, "noAgent").refusal()).contains("there is no agent");
    assertThat(launch.run(Mistakes.class, "noAttempt").refusal()).contains("must be an Attempt");
  }
}
