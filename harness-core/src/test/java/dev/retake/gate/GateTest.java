package dev.retake.gate;

import static dev.retake.gate.Canaries.SOLVES_ALL;
import static dev.retake.gate.Canaries.experiment;
import static dev.retake.gate.Canaries.gate;
import static dev.retake.gate.Canaries.number;
import static dev.retake.gate.Canaries.solving;
import static dev.retake.gate.Canaries.tasks;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.experiment.Experiment;
import dev.retake.gate.Canaries.Versioned;
import dev.retake.input.BadInputException;
import dev.retake.input.Fields;
import dev.retake.model.Agents;
import dev.retake.report.GateReport.TaskChange;
import dev.retake.report.GateReport.Verdict;
import dev.retake.report.Results;
import dev.retake.task.Tasks;
import java.io.IOException;
import java.net.ConnectException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GateTest extends AfterABaseline {
  private Fields summary() {
    return Fields.read(out.resolve("summary.json"));
  }

  @Test
  void unchangedAgentPassesInOnePassOfTheFirstArm() {
    var agent = new Versioned("1", SOLVES_ALL);

    GateResult result = judge(agent);

    assertThat(result.verdict()).isEqualTo(Verdict.PASS);
    assertThat(agent.requests)
        .hasSize(50)
        .allMatch(request -> request.step().trial().arm().equals("single"));
    assertThat(summary().section("gate").text("verdict")).isEqualTo("PASS");
    assertThat(summary().section("gate").integer("candidateTrials", 0)).isEqualTo(50);
    assertThat(result.toString())
        .startsWith("PASS: arm \"single\" on 50 canary tasks")
        .contains(
            "smaller than the margin of 10 points",
            "3.23 for PASS (needs 3.00)",
            "50 trials, 50 calls");
  }

  @Test
  void oneBrokenTaskIsNamedEverywhere() throws IOException {
    GateResult result = judge(solving((task, epoch) -> task != 7));

    assertThat(result.verdict()).isEqualTo(Verdict.BLOCK);
    assertThat(result.report().candidateTrials()).isEqualTo(54);
    assertThat(result.report().lost()).containsExactly(new TaskChange("t7", 0, 5, 8, 8));
    assertThat(summary().section("gate").texts("brokenTasks")).containsExactly("t7");
    assertThat(result.toString())
        .contains("failed all 5 tries): t7.", "t7 (0 of 5; baseline 8 of 8)");
    assertThat(Files.readString(out.resolve("gate.md")))
        .startsWith("## Canary gate: BLOCK")
        .contains("t7");
    assertThat(Files.readString(out.resolve("gate.xml"))).contains("<failure", "t7");
  }

  @Test
  void crashesCountAsFailures() {
    GateResult result =
        judge(
            request -> {
              if (number(request) < 5) {
                throw new IllegalStateException("crash");
              }
              return Answer.of("yes");
            });

    assertThat(result.verdict()).isEqualTo(Verdict.BLOCK);
    assertThat(result.report().brokenTasks()).containsExactly("t0", "t1", "t2", "t3", "t4");
  }

  @Test
  void timeoutsCountAsFailures() {
    Agent hangs =
        request -> {
          new CountDownLatch(1).await();
          return Answer.of("yes");
        };
    Experiment slow =
        experiment(tasks, hangs)
            .limits(limits -> limits.withSeconds(0.02))
            .pacing(p -> p.withConcurrency(50))
            .build();

    assertThat(Gate.builder(slow).build().judge(baseline, out).report().brokenTasks()).hasSize(50);
  }

  @Test
  void oneOutageIsInconclusiveUntilItsTrialIsPlayedAgain() {
    var down = new AtomicBoolean(true);
    var agent =
        new Versioned(
            "1",
            request -> {
              if (down.get() && number(request) == 3) {
                throw new ConnectException("refused");
              }
              return Answer.of("yes");
            });

    GateResult first = judge(agent);
    assertThat(first.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(first.report().evidence().passes()).isEmpty();
    assertThat(first.toString()).contains("1 trial met an error", "refused");
    assertThat(first.toJunitXml()).contains("<error");
    assertThat(summary().flag("complete")).isFalse();

    down.set(false);
    agent.requests.clear();
    assertThat(judge(agent).verdict()).isEqualTo(Verdict.PASS);
    assertThat(agent.requests).hasSize(1);
  }

  @Test
  void spentBudgetIsInconclusive() {
    Experiment poor = experiment(tasks, SOLVES_ALL).budget(budget -> budget.withCalls(49)).build();

    GateResult result = Gate.builder(poor).build().judge(baseline, out);

    assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(result.toString()).contains("budget of 49 calls is spent");
    assertThat(summary().flag("complete")).isFalse();
    assertThat(result.candidatesJudged()).isZero();
  }

  @Test
  void blockIsRepeatedWithoutASecondChance() {
    judge(solving((task, epoch) -> task != 7));

    GateResult again = judge(SOLVES_ALL);

    assertThat(again.verdict()).isEqualTo(Verdict.BLOCK);
    assertThat(again.candidatesJudged()).isEqualTo(1);
    assertThat(again.toString()).contains("if it has changed, use a new folder");
  }

  @Test
  void passOfAFingerprintedAgentIsRepeatedForFree() {
    judge(new Versioned("1", SOLVES_ALL));
    var same = new Versioned("1", SOLVES_ALL);

    assertThat(judge(same).passed()).isTrue();
    assertThat(same.requests).isEmpty();
    assertThatThrownBy(() -> judge(new Versioned("2", SOLVES_ALL)))
        .hasMessageContaining("agent.version");
    assertThat(out.resolve("gate.xml")).doesNotExist();
    assertThat(out.resolve("summary.json")).doesNotExist();
  }

  @Test
  void passOfCodeIsNeverReusedAndItsTrialsAreKept() {
    assertThat(judge(SOLVES_ALL).passed()).isTrue();

    GateResult second = judge(solving((task, epoch) -> false));

    assertThat(second.verdict()).isEqualTo(Verdict.BLOCK);
    assertThat(second.candidatesJudged()).isEqualTo(2);
    assertThat(Results.read(out.resolve("earlier/1")).summary().arm("single").solved())
        .isEqualTo(50);
  }

  @Test
  void budgetMayBeRaisedMidwayButTheCriteriaAndBaselineMayNotChange() {
    var agent = new Versioned("1", SOLVES_ALL);
    GateResult first = gate(tasks, agent).candidates(10).passes(1).build().judge(baseline, out);
    assertThat(first.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(first.toString()).contains("Raise the gate's passes above 1");

    assertThatThrownBy(
            () -> gate(tasks, agent).candidates(10).margin(0.2).build().judge(baseline, out))
        .hasMessageContaining("margin was \"0.1\"");
    assertThatThrownBy(() -> judge(agent)).hasMessageContaining("candidates was \"10\"");
    assertThat(gate(tasks, agent).candidates(10).build().judge(baseline, out).passed()).isTrue();
    assertThat(agent.requests).hasSize(100);

    gate(tasks, SOLVES_ALL).build().recordAfresh(baseline);
    assertThatThrownBy(() -> gate(tasks, agent).candidates(10).build().judge(baseline, out))
        .hasMessageContaining("baseline was");
  }

  @Test
  void baselineThatRunsOutIsInconclusiveUntilItIsExtended() {
    Gate strict = gate(tasks, SOLVES_ALL).margin(0.01).passes(10).baselineEpochs(20).build();

    GateResult result = strict.judge(baseline, out);
    assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(result.toString()).contains("baseline ran out", "baselineEpochs to 20");

    assertThat(strict.record(baseline).trials()).isEqualTo(12 * 50);
    assertThat(strict.judge(baseline, out).passed()).isTrue();
  }

  @Test
  void missingBaselineNamesTheCommandThatRecordsOne() {
    Path none = folder.resolve("none");

    assertThatThrownBy(() -> gate(tasks, SOLVES_ALL).build().judge(none, out))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("retake baseline EXPERIMENT --out " + none);
  }

  @Test
  void journalIsKeptOutOfTheBaselinesFolder() {
    assertThatThrownBy(() -> gate(tasks, SOLVES_ALL).build().judge(baseline, baseline))
        .hasMessageContaining("Name another folder for the output");
  }

  @Test
  void outputFolderIgnoresItselfInGitUnlessItHoldsOtherFiles() {
    Gate gate = gate(tasks, SOLVES_ALL).build();
    gate.record(baseline);

    gate.judge(baseline, out.resolve("new"));
    gate.judge(baseline, out);

    assertThat(out.resolve("new/.gitignore")).hasContent("*");
    assertThat(out.resolve(".gitignore")).doesNotExist();
  }

  @Test
  void filteredSetAndRecordedRepliesAreRefused() throws IOException {
    Experiment filtered =
        experiment(tasks, SOLVES_ALL).tasks(Tasks.of(tasks).sample(49, 1)).build();
    assertThatThrownBy(() -> Gate.builder(filtered).build())
        .hasMessageContaining("filtered or sampled");

    Agent cached =
        Agents.from(
            Fields.of(
                Map.of(
                    "command",
                    "cat",
                    "recording",
                    Files.createFile(folder.resolve("replies.jsonl")).toString()),
                "test"));
    assertThatThrownBy(() -> gate(tasks, cached).build())
        .hasMessageContaining("Remove the recording");
  }

  @Test
  void mustPassTaskBlocksThoughTheBaselineFailedItToo() {
    tasks.set(4, tasks.get(4).with("mustPass", true));
    Agent agent = solving((task, epoch) -> task != 4 && task != 5);
    gate(tasks, agent).build().recordAfresh(baseline);

    GateResult result = judge(agent);

    assertThat(result.verdict()).isEqualTo(Verdict.BLOCK);
    assertThat(result.reasons()).containsExactly("Must pass, but failed all 2 tries: t4.");
  }

  @ParameterizedTest
  @CsvSource({"2, PASS", "3, BLOCK"})
  void perTaskBarIsExact(int failures, Verdict expected) {
    Agent agent = solving((task, epoch) -> task != 9 || epoch == 1 || epoch > 1 + failures);

    GateResult result =
        gate(tasks, agent).perTask(TaskBar.parse("8 of 10")).build().judge(baseline, out);

    assertThat(result.verdict()).isEqualTo(expected);
    assertThat(result.toString().contains("bar of 8 of 10: t9."))
        .isEqualTo(expected == Verdict.BLOCK);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "gate: {margin: 10}|gate.yaml:1: margin must be above 0 and below 1, such as 0.05, but was"
            + " 10.0",
        "gate: {margn: 0.1}|margin",
        "gate: {alpha: 1}|alpha must be above 0 and below 1",
        "gate: {beta: 0}|beta must be above 0 and below 1",
        "development: none.jsonl|none.jsonl",
        "gate: {perTask: 11 of 10}|but was 11 of 10",
        "gate: {perTask: 80%}|written like \"8 of 10\"",
        "gate: {passes: 0}|passes must be from 1",
        "gate: {maxCostRatio: 0}|maxCostRatio must be above 0",
        "candidates: 0|gate.yaml:1: candidates must be from 1",
        "arm: reflct|reflect"
      })
  void badSettingsAreExplained(String yaml, String message) throws IOException {
    Fields file = Fields.read(Files.writeString(folder.resolve("gate.yaml"), yaml));

    assertThatThrownBy(() -> gate(tasks, SOLVES_ALL).settings(file))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void everyEarlierPassIsSetAsideInAFolderOfItsOwn() {
    IntStream.range(0, 3).forEach(unused -> judge(SOLVES_ALL));

    assertThat(out.resolve("earlier").toFile().list()).containsExactlyInAnyOrder("1", "2");
  }
}
