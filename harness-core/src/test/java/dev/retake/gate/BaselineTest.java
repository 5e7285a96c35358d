package dev.retake.gate;

import static dev.retake.gate.Canaries.SOLVES_ALL;
import static dev.retake.gate.Canaries.experiment;
import static dev.retake.gate.Canaries.gate;
import static dev.retake.gate.Canaries.solving;
import static dev.retake.gate.Canaries.task;
import static dev.retake.gate.Canaries.tasks;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.agent.Request;
import dev.retake.check.Check;
import dev.retake.check.Checks;
import dev.retake.experiment.Experiment;
import dev.retake.gate.Canaries.Versioned;
import dev.retake.input.BadInputException;
import dev.retake.task.Task;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BaselineTest {
  private final List<Task> tasks = tasks(50);
  private final Versioned agent = new Versioned("1", SOLVES_ALL);
  @TempDir Path baseline;
  @TempDir Path out;

  private BaselineResult record(Agent recorded) {
    return gate(tasks, recorded).build().record(baseline);
  }

  private List<String> lines() throws IOException {
    return Files.readAllLines(baseline.resolve("baseline.jsonl"));
  }

  @Test
  void storedFormatIsStillRead() throws URISyntaxException {
    Path fixture = Path.of(requireNonNull(getClass().getResource("baseline-v1")).toURI());

    Baseline stored = new BaselineFolder(fixture).read().orElseThrow();

    assertThat(stored.staleness(GatedArm.of(experiment(tasks(3), agent).build(), "single")))
        .isEmpty();
    assertThat(stored.of(task(1)).results()).isEqualTo("PFPFPFPF");
    assertThat(stored.of(task(1)).effort())
        .isEqualTo(new Effort(8, 8, 960, new BigDecimal("0.016")));
    assertThat(stored.of(task(2)).effort().costUsd()).isNull();
  }

  @Test
  void agentThatNeverAnswersIsNoBaseline() {
    Agent keyless =
        request -> {
          throw new IllegalStateException("no key");
        };
    Gate useless = gate(tasks, solving((task, epoch) -> false)).build();

    assertThatThrownBy(() -> record(keyless)).hasMessageContainingAll("no answer in 400", "no key");
    assertThat(baseline.resolve("baseline.jsonl")).doesNotExist();
    assertThat(record(SOLVES_ALL).message()).contains("400 of 400 trials passed");
    assertThatThrownBy(
            () -> useless.judge(experiment(tasks, keyless).build(), baseline.resolve("lazy"), out))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("no key");
  }

  @Test
  void resumedRecordingOfCodeSaysWhatItTookOver() {
    Experiment cutShort =
        experiment(tasks, SOLVES_ALL).budget(budget -> budget.withCalls(5)).build();
    Gate.builder(cutShort).build().record(baseline);

    assertThat(record(SOLVES_ALL).message()).contains("An unfinished recording gave 5 trials");
  }

  @Test
  void verdictSaysWhenTheBaselineSolvedNothing() {
    Gate useless = gate(tasks, solving((task, epoch) -> false)).build();
    useless.record(baseline);

    assertThat(useless.judge(baseline, out).toString()).contains("The baseline solved no task");
  }

  @Test
  void folderHoldsALineATaskAndNoCanaryText() throws IOException {
    Experiment instructed =
        experiment(tasks, request -> Answer.of("Secret answer"))
            .instructions("Secret instructions")
            .build();

    Gate.builder(instructed).build().record(baseline);

    assertThat(lines()).hasSize(51);
    try (Stream<Path> files = Files.walk(baseline)) {
      assertThat(files.filter(Files::isRegularFile).map(file -> file.getFileName().toString()))
          .containsExactlyInAnyOrder("baseline.jsonl", ".gitignore");
    }
    assertThat(String.join("", lines())).doesNotContain("Secret", "yes");
  }

  @Test
  void noisierAgentGetsADeeperBaseline() {
    assertThat(record(SOLVES_ALL).trials()).isEqualTo(8 * 50);
    assertThat(record(solving((task, epoch) -> epoch % 2 == 0)).trials()).isEqualTo(24 * 50);
  }

  @Test
  void changedTasksAreNamedAndAloneRecordedAgain() throws IOException {
    record(agent);
    List<String> before = lines();
    agent.requests.clear();
    tasks.set(1, task(1).with("note", "edited"));
    tasks.set(2, task(50));

    assertThatThrownBy(() -> gate(tasks, agent).build().judge(baseline, out))
        .hasMessageContainingAll(
            "stale",
            "\"t1\" has changed",
            "\"t50\" was added",
            "\"t2\" was removed",
            "retake baseline");
    assertThat(record(agent).trials()).isEqualTo(16);
    assertThat(agent.requests.stream().map(Request::task).distinct())
        .containsExactlyInAnyOrder("t1", "t50");
    assertThat(lines().stream().filter(line -> !before.contains(line))).hasSize(2);
    assertThat(gate(tasks, agent).build().judge(baseline, out).passed()).isTrue();
  }

  @Test
  void changedCheckMakesEveryResultStale() {
    record(agent);
    Gate other = Gate.builder(experiment(tasks, agent).check(Checks.contains()).build()).build();

    assertThatThrownBy(() -> other.judge(baseline, out))
        .hasMessageContainingAll("stale", "check.type has changed");
    assertThat(other.record(baseline).trials()).isEqualTo(400);
  }

  @Test
  void checkThatIsCodeIsSaidToHaveNoFingerprint() {
    Check exact = Checks.exact();
    Gate gate =
        Gate.builder(experiment(tasks, agent).check(attempt -> exact.check(attempt)).build())
            .build();
    gate.record(baseline);

    assertThat(gate.judge(baseline, out).toString())
        .contains("test method's body, and can't be fingerprinted");
  }

  @Test
  void onlyAnAgentKnownToBeUnchangedKeepsItsResults() {
    record(agent);

    assertThat(record(agent).message()).contains("is up to date", "0 trials");
    assertThat(record(new Versioned("2", SOLVES_ALL)).message())
        .contains("agent.version has changed", "400 trials");
    record(SOLVES_ALL);
    assertThat(record(SOLVES_ALL).message()).contains("can't be fingerprinted", "400 trials");
  }

  @Test
  void stoppedRecordingLeavesTheOldBaselineAndResumes() throws IOException {
    record(new Versioned("0", SOLVES_ALL));
    List<String> old = lines();
    Experiment poor = experiment(tasks, agent).budget(budget -> budget.withCalls(150)).build();

    BaselineResult stopped = Gate.builder(poor).build().record(baseline);
    assertThat(stopped.complete()).isFalse();
    assertThat(stopped.message()).contains("budget of 150 calls is spent");
    assertThat(lines()).isEqualTo(old);

    assertThat(record(agent).complete()).isTrue();
    assertThat(agent.requests).hasSize(400);
  }

  @Test
  void noTwoTrialsOfATaskShareAnEpoch() {
    var seeded = new Versioned("1", solving((task, epoch) -> task != 3 || epoch != 1));
    record(seeded);
    gate(tasks, seeded).build().judge(baseline, out);

    assertThat(seeded.requests.stream().map(request -> request.task() + " " + request.epoch()))
        .hasSizeGreaterThan(451)
        .doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "\"format\":1|\"format\":2|baseline.jsonl:1: this is format 2",
        "PPPPPPPP|PPPP?PPP|baseline.jsonl:2: \"results\" may hold only P and F",
        "\"t1\"|\"t0\"|baseline.jsonl:3: task \"t0\" is here twice",
        "{\"task\":\"t1\"|<<<<<<< HEAD|baseline.jsonl:3"
      })
  void damagedFileIsRefused(String from, String to, String message) throws IOException {
    record(agent);
    Files.write(
        baseline.resolve("baseline.jsonl"),
        lines().stream().map(line -> line.replace(from, to)).toList());

    assertThatThrownBy(() -> gate(tasks, agent).build().judge(baseline, out))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void fileCheckedOutOnWindowsIsTheSameBaseline() throws IOException {
    record(agent);
    Files.writeString(baseline.resolve("baseline.jsonl"), "\ufeff" + String.join("\r\n", lines()));

    assertThat(gate(tasks, agent).build().judge(baseline, out).passed()).isTrue();
  }

  @Test
  void addedTaskGetsAsManyResultsAsTheOthers() {
    gate(tasks, agent).baselineEpochs(10).build().record(baseline);
    tasks.add(task(50));

    assertThat(record(agent).trials()).isEqualTo(10);
  }

  @Test
  void recordingThatStopsAfterItsFirstEpochsIsIncomplete() {
    Experiment poor = experiment(tasks, agent).budget(budget -> budget.withCalls(420)).build();

    assertThat(Gate.builder(poor).baselineEpochs(9).build().record(baseline).complete()).isFalse();
    assertThat(baseline.resolve("baseline.jsonl")).doesNotExist();
  }

  @Test
  void codeIsRecordedAfreshUnlessMoreEpochsAreAskedFor() {
    IntFunction<BaselineResult> upTo =
        epochs -> gate(tasks, SOLVES_ALL).baselineEpochs(epochs).build().record(baseline);
    record(SOLVES_ALL);

    assertThat(upTo.apply(8).trials()).isEqualTo(400);
    assertThat(upTo.apply(9).trials()).isEqualTo(50);
    assertThat(upTo.apply(10).toString())
        .contains("--fresh")
        .doesNotContain("An unfinished recording");
  }
}
