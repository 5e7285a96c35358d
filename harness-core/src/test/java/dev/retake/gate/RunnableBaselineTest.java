package dev.retake.gate;

import static dev.retake.gate.Canaries.SOLVES_ALL;
import static dev.retake.gate.Canaries.experiment;
import static dev.retake.gate.Canaries.gate;
import static dev.retake.gate.Canaries.number;
import static dev.retake.gate.Canaries.solving;
import static dev.retake.gate.Canaries.task;
import static dev.retake.gate.Canaries.tasks;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.agent.Answer;
import dev.retake.check.Checks;
import dev.retake.experiment.Experiment;
import dev.retake.gate.Canaries.Versioned;
import dev.retake.task.Task;
import dev.retake.trial.Arm;
import java.net.ConnectException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A baseline whose agent can still be run, and so is recorded only as far as gates read. */
class RunnableBaselineTest {
  private final List<Task> tasks = tasks(50);
  private final Versioned agent = new Versioned("1", SOLVES_ALL);
  @TempDir Path baseline;
  @TempDir Path out;

  @Test
  void runnableBaselineRecordsOnlyWhatIsReadAndIsReused() {
    Experiment inForce = experiment(tasks, agent).build();

    GateResult first = gate(tasks, SOLVES_ALL).build().judge(inForce, baseline, out.resolve("1"));
    assertThat(first.passed()).isTrue();
    assertThat(first.baselineTrials()).isEqualTo(100);

    GateResult second =
        gate(tasks, solving((task, epoch) -> task != 7))
            .build()
            .judge(inForce, baseline, out.resolve("2"));
    assertThat(second.report().brokenTasks()).containsExactly("t7");
    assertThat(second.baselineTrials()).isEqualTo(6);
    assertThat(second.toString()).contains("judged 2 candidates here so far, with 1 declared");
    assertThat(agent.requests).hasSize(106);

    Experiment another = experiment(tasks, new Versioned("2", SOLVES_ALL)).build();
    assertThatThrownBy(
            () -> gate(tasks, SOLVES_ALL).build().judge(another, baseline, out.resolve("3")))
        .hasMessageContaining("baseline of another harness");
    Experiment lenient = inForce.toBuilder().check(Checks.contains()).build();
    assertThatThrownBy(
            () -> gate(tasks, SOLVES_ALL).build().judge(lenient, baseline, out.resolve("3")))
        .hasMessageContaining("must be scored alike");
  }

  @Test
  void outageOfARunnableBaselineIsNeverScoredAndLosesNothing() {
    var down = new AtomicBoolean(true);
    var flaky =
        new Versioned(
            "1",
            request -> {
              if (down.get() && number(request) == 0) {
                throw new ConnectException("refused");
              }
              return Answer.of("yes");
            });
    Experiment inForce = experiment(tasks, flaky).build();

    GateResult first = gate(tasks, agent).build().judge(inForce, baseline, out);
    assertThat(first.passed()).isFalse();
    assertThat(first.toString()).contains("on the baseline, 2 trials met an error");

    down.set(false);
    assertThat(gate(tasks, agent).build().judge(inForce, baseline, out).passed()).isTrue();
    assertThat(flaky.requests).hasSize(102);
  }

  @ParameterizedTest
  @CsvSource({"retry, retry", "reflect, single"})
  void itPlaysTheArmOfTheSameNameOrElseItsFirst(String candidateArm, String played) {
    Experiment inForce = experiment(tasks, agent).arms(Arm.SINGLE, Arm.RETRY).build();

    GateResult result =
        gate(tasks, SOLVES_ALL).arm(candidateArm).build().judge(inForce, baseline, out);

    assertThat(agent.requests)
        .extracting(request -> request.step().trial().arm())
        .containsOnly(played);
    assertThat(result.toString()).contains("on the baseline, 100 trials");
  }

  @Test
  void resultsScoredByAnotherCheckAreNotReused() {
    Experiment exact = experiment(tasks, agent).build();
    Gate.builder(exact).build().judge(exact, baseline, out.resolve("1"));
    Experiment lenient = exact.toBuilder().check(Checks.contains()).build();

    assertThat(
            Gate.builder(lenient)
                .build()
                .judge(lenient, baseline, out.resolve("2"))
                .baselineTrials())
        .isEqualTo(100);
  }

  @Test
  void trialsThatAStoppedGatePaidForAreKeptForTheNext() {
    // The first pass reads two results a task, and the budget ends within the second of them.
    Experiment poor = experiment(tasks, agent).budget(budget -> budget.withCalls(70)).build();
    Gate gate = gate(tasks, SOLVES_ALL).build();
    assertThat(gate.judge(poor, baseline, out).passed()).isFalse();

    assertThat(gate.judge(experiment(tasks, agent).build(), baseline, out).passed()).isTrue();
    assertThat(agent.requests).hasSize(100);
  }
}
