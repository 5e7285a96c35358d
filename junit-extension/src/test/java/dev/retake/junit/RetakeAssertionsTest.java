package dev.retake.junit;

import static dev.retake.junit.RetakeAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.check.CheckResult;
import dev.retake.check.Checks;
import dev.retake.cost.Tokens;
import dev.retake.cost.Usage;
import dev.retake.experiment.Experiment;
import dev.retake.report.Results;
import dev.retake.stats.ArmSummary;
import dev.retake.stats.Comparison;
import dev.retake.task.Task;
import dev.retake.task.Tasks;
import dev.retake.trial.Arm;
import dev.retake.trial.Stop;
import java.math.BigDecimal;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RetakeAssertionsTest {
  @TempDir static Path folder;
  static Results results;
  static Results incomplete;

  /**
   * Of 20 tasks, 10 are solved at once, 9 after feedback and one never. Each answer costs a cent.
   */
  @BeforeAll
  static void run() {
    Agent agent =
        request -> {
          request.step().record(new Usage("scripted", Tokens.NONE, new BigDecimal("0.01"), null));
          int task = Integer.parseInt(request.task());
          return Answer.of(
              task < 10 || (task < 19 && request.round() > 1) ? "right" : "100% wrong\u001b");
        };
    Experiment.Builder experiment =
        Experiment.builder()
            .tasks(Tasks.generate(20, i -> Task.of(String.valueOf(i), "?", "right")))
            .agent(agent)
            .check(Checks.exact())
            .arms(Arm.SINGLE, Arm.FEEDBACK)
            .limits(limits -> limits.withRounds(2));
    results = experiment.build().run(folder.resolve("whole"));
    incomplete =
        experiment
            .check(attempt -> attempt.task().id().equals("3") ? null : CheckResult.pass())
            .build()
            .run(folder.resolve("broken"));
  }

  @Test
  void passWhenTheFiguresHold() {
    assertThat(results)
        .isComplete()
        .arm("single")
        .hasSuccessRateAtLeast(0.5)
        .hasMeanRoundsToPassAtMost(1)
        .costsPerTrialAtMost(0.01);
    assertThat(results)
        .comparison("feedback", "single")
        .isBetter()
        .isNoWorseThan(0)
        .costsPerExtraSolvedAtMost(0.012);
    assertThat(results).trial("10", "feedback", 1).isSolved().isSolvedWithin(2);
    assertThat(results.trial("19", "feedback", 1)).isUnsolved().stoppedBy(Stop.ROUNDS);
  }

  @Test
  void trialFailureShowsEachRoundAsPlainText() {
    assertThatThrownBy(() -> assertThat(results).trial("10", "feedback", 1).isSolvedWithin(1))
        .hasMessageContainingAll(
            "solved within 1 round",
            "10 [feedback, epoch 1]",
            "round 1 failed",
            "answer: 100% wrong",
            "feedback: ",
            "round 2 passed")
        .hasMessageNotContaining("\u001b");
    assertThatThrownBy(() -> assertThat(results).trial("19", "single", 1).isSolved())
        .hasMessageContaining("stopped: round limit reached");
    assertThatThrownBy(() -> assertThat(results).trial("0", "single", 1).stoppedBy(Stop.MONEY))
        .hasMessageContainingAll("money limit", "stopped: passed");
  }

  @Test
  void armFailureShowsItsFigures() {
    ArmSummary arm = results.summary().arm("feedback");

    assertThatThrownBy(() -> assertThat(arm).hasSuccessRateAtLeast(0.96))
        .hasMessageContainingAll(
            "\"feedback\" to solve at least 96.0%", "solved 19 of 20 (95.0%, 95% interval");
    assertThatThrownBy(() -> assertThat(arm).hasMeanRoundsToPassAtMost(1.4))
        .hasMessageContaining("rounds to pass: 1.47");
    assertThatThrownBy(() -> assertThat(arm).costsPerTrialAtMost(0.014))
        .hasMessageContaining("cost per trial: $0.015");
  }

  @Test
  void comparisonFailureShowsTheDifference() {
    Comparison reversed = results.summary().comparison("single", "feedback").orElseThrow();

    assertThatThrownBy(() -> assertThat(reversed).isBetter())
        .hasMessageContainingAll("-45.0 points on 20 tasks", "gained 0, lost 9");
    assertThatThrownBy(() -> assertThat(reversed).isNoWorseThan(0.1))
        .hasMessageContaining("at most 10.0 points worse");
    assertThatThrownBy(
            () ->
                assertThat(results)
                    .comparison("feedback", "single")
                    .costsPerExtraSolvedAtMost(0.01))
        .hasMessageContaining("cost per extra solved trial: $0.011");
  }

  @Test
  void incompleteRunPassesNothing() {
    assertThatThrownBy(() -> assertThat(incomplete).arm("single").hasSuccessRateAtLeast(0))
        .hasMessageContainingAll("only 19 of 20", "it returned null");
    assertThatThrownBy(() -> assertThat(incomplete).comparison("feedback", "single"))
        .hasMessageContaining("only 38 of 40");
    assertThatThrownBy(() -> assertThat(incomplete).trial("3", "single", 1).isUnsolved())
        .hasMessageContaining("not scored");
  }
}
