package dev.retake.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.check.Attempt;
import dev.retake.check.Checks;
import dev.retake.experiment.Experiment;
import dev.retake.gate.Gate;
import dev.retake.gate.GateResult;
import dev.retake.report.GateReport.Verdict;
import dev.retake.task.Task;
import dev.retake.task.Tasks;
import dev.retake.trial.Arm;
import java.io.IOException;
import java.net.ConnectException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class CanaryGateTest extends ThroughTheEngine {
  private static final String BASELINE = "target/canary-gate-test";
  private static final Agent SOUND = request -> Answer.of("answer to " + request.task());
  private static final Agent WEAK =
      request -> request.task().endsWith("1") ? Answer.of("no idea") : SOUND.answer(request);
  private static volatile Agent deployed;
  private static volatile int size;
  private static volatile GateResult seen;

  static class Gated {
    @UnderTest
    Agent agent =
        request -> {
          Capitals.answers.incrementAndGet();
          return deployed.answer(request);
        };

    @Configure
    void tasks(Experiment.Builder experiment) {
      experiment.tasks(canaries());
    }

    @Configure
    void margin(Gate.Builder gate) {
      gate.margin(0.3);
    }

    @AfterRun
    void keep(GateResult result) {
      seen = result;
    }

    @CanaryGate(baseline = BASELINE)
    void test(Attempt attempt) {
      Capitals.check(attempt);
    }

    @Timeout(1)
    @CanaryGate(baseline = BASELINE)
    void hurried(Attempt attempt) {}

    @CanaryGate(baseline = BASELINE)
    void assuming(Attempt attempt) {
      assumeTrue(false);
    }
  }

  private static Tasks canaries() {
    return Tasks.generate(size, i -> Task.of("task-" + i, "question " + i, "answer to task-" + i));
  }

  @BeforeEach
  void recordTheBaseline() {
    deployed = SOUND;
    size = 12;
    assertThat(
            new Launch(folder).with("retake.baseline", "afresh").run(Gated.class, "test").lines())
        .containsExactly("record the baseline aborted");
    Capitals.answers.set(0);
  }

  private String red() {
    return launch.run(Gated.class, "test").refusal();
  }

  @Test
  void unchangedAgentPassesAndIsJudgedAfreshEachTime() {
    assertThat(launch.with("retake.resume", "true").run(Gated.class, "test").lines())
        .containsExactly("gate successful");
    assertThat(seen.report().candidateTrials()).as("the default margin takes 36").isLessThan(36);
    assertThat(launch.reports(Gated.class, "test").resolve("gate.md")).content().contains("PASS");
    assertThat(launch.reports(Gated.class, "test").resolve("summary.json"))
        .content()
        .contains("PASS");

    deployed = WEAK;
    assertThat(red()).contains("BLOCK", "task-11");
    assertThat(launch.journals(Gated.class, "test").toFile().list())
        .containsExactlyInAnyOrder("gate-0001", "gate-0002");
  }

  @Test
  void rerunCannotTurnABlockGreen() {
    deployed = WEAK;
    List<Launch.Event> failures = launch.run(Gated.class, "test").failures();
    deployed = SOUND;
    Capitals.answers.set(0);

    assertThat(launch.select(failures).refusal()).contains("already failed", "BLOCK");
    assertThat(Capitals.answers).hasValue(0);
  }

  @Test
  void recordingIsNoPassAndOnlyCoversWhatChanged() {
    size = 13;
    Set<String> asked = ConcurrentHashMap.newKeySet();
    deployed =
        request -> {
          asked.add(request.task());
          return SOUND.answer(request);
        };
    Launch.Event recording =
        launch
            .with("retake.baseline", "record")
            .run(Gated.class, "test")
            .event("record the baseline");

    assertThat(recording).hasToString("record the baseline aborted");
    assertThat(recording.message()).contains("nothing was judged");
    assertThat(asked).containsExactly("task-12");
  }

  @Test
  void recordingThatStopsEarlyFails() {
    launch.with("retake.baseline", "afresh").with("retake.budget.calls", "5");

    assertThat(red()).contains("not recorded");
  }

  @Test
  void armsChosenForOtherTestsDoNotGiveTheCandidateMoreTries() {
    deployed = request -> (request.round() == 1 ? WEAK : SOUND).answer(request);
    launch.with("retake.arms", "retry,reflect").with("retake.arm", "retry");

    assertThat(red()).contains("BLOCK", "arm \"single\" on");
  }

  static class Compared {
    static final String FOLDER = "target/canary-gate-test-compared";

    @Configure
    void arms(Experiment.Builder experiment) {
      experiment
          .tasks(canaries())
          .arms(
              Arm.SINGLE.named("old").withAgent(SOUND),
              Arm.SINGLE.named("new").withAgent(deployed));
    }

    @CanaryGate(baseline = FOLDER, arm = "new", against = "old")
    void test(Attempt attempt) {
      Capitals.check(attempt);
    }

    @CanaryGate(baseline = FOLDER, against = "old")
    void itself(Attempt attempt) {}
  }

  @Test
  void runnableBaselineIsRecordedAsNeededAndReused() throws IOException {
    Files.deleteIfExists(Path.of(Compared.FOLDER, "baseline.jsonl"));
    Path verdict = launch.reports(Compared.class, "test").resolve("gate.md");

    launch.run(Compared.class, "test").assertGreen();
    assertThat(verdict).content().contains("PASS", "on the baseline, 96 trials");
    launch.run(Compared.class, "test").assertGreen();
    assertThat(verdict).content().contains("PASS").doesNotContain("on the baseline,");
    deployed = WEAK;
    assertThat(launch.run(Compared.class, "test").refusal()).contains("BLOCK", "task-11");
  }

  @Test
  void recordingARunnableBaselinePlaysTheArmInForce() {
    deployed = WEAK;

    new Launch(folder).with("retake.baseline", "afresh").run(Compared.class, "test").assertGreen();

    assertThat(Path.of(Compared.FOLDER, "baseline.jsonl"))
        .content()
        .contains("\"arm\":\"old\"")
        .doesNotContain("FFFF");
  }

  @Test
  void armIsNotJudgedAgainstItself() {
    assertThat(launch.run(Compared.class, "itself").refusal()).contains("against itself");
  }

  static class Unrecorded extends WithCapitals {
    @CanaryGate(tasks = Capitals.TASKS, baseline = "target/never-recorded")
    void test(Attempt attempt) {}

    @CanaryGate(tasks = Capitals.TASKS, development = Capitals.TASKS, baseline = BASELINE)
    void overlapping(Attempt attempt) {}
  }

  @Test
  void missingBaselineNamesTheCommandThatRecordsOne() {
    assertThat(launch.run(Unrecorded.class, "test").refusal())
        .contains(
            "no baseline",
            "mvn test -Dtest='CanaryGateTest$Unrecorded#test' -Dretake.baseline=record");
    assertThat(Capitals.answers).hasValue(0);
  }

  @Test
  void overlapWithTheDevelopmentSetIsRefused() {
    assertThat(launch.run(Unrecorded.class, "overlapping").refusal())
        .contains("development", "france");
  }

  @Test
  void staleBaselineFailsAndWithdrawsTheEarlierVerdict() {
    launch.run(Gated.class, "test").assertGreen();
    size = 13;

    assertThat(red()).contains("stale", "task-12");
    assertThat(launch.reports(Gated.class, "test")).isEmptyDirectory();
  }

  @Test
  void emptySetFails() {
    size = 0;

    assertThat(red()).contains("there are no tasks");
  }

  @Test
  void filteredSetFails() {
    launch.with("retake.tasks.ids", "task-0");

    assertThat(red()).contains("filtered");
  }

  @Test
  void errorFails() {
    deployed =
        request -> {
          if (request.task().equals("task-3")) {
            throw new ConnectException("refused");
          }
          return SOUND.answer(request);
        };
    launch.with("retake.retries", "0");

    assertThat(red()).contains("INCONCLUSIVE", "refused");
  }

  @Test
  void assumptionInTheBodyFails() {
    assertThat(launch.run(Gated.class, "assuming").refusal()).contains("INCONCLUSIVE");
  }

  @Test
  void incompleteRunFails() {
    launch.with("retake.budget.calls", "5");

    assertThat(red()).contains("INCONCLUSIVE", "budget", "starts a new gate");
  }

  @Test
  void timeoutFails() {
    deployed = request -> Answer.of(PitfallsTest.Slow.hang());

    assertThat(launch.run(Gated.class, "hurried").refusal()).contains("timed out");
  }

  @Test
  void selectionThatLeavesTheGateOutFails() {
    Launch.Event gate = launch.run(Gated.class, "test").event("gate");
    var other = new Launch.Event("", gate.id().replace("#1]", "#2]"), null, null);

    assertThat(launch.select(List.of(other)).refusal()).contains("no verdict");
  }

  @Test
  void assertionShowsTheVerdict() {
    Experiment.Builder experiment = Experiment.builder().tasks(canaries()).check(Checks.exact());
    Path baseline = folder.resolve("baseline");
    Gate.builder(experiment.agent(SOUND).build()).build().record(baseline);

    GateResult result =
        Gate.builder(experiment.agent(WEAK).build()).build().judge(baseline, folder.resolve("out"));

    RetakeAssertions.assertThat(result).hasVerdict(Verdict.BLOCK);
    assertThatThrownBy(() -> RetakeAssertions.assertThat(result).passed())
        .hasMessageContainingAll("Expected the verdict PASS", "BLOCK", "task-11");
  }
}
