package dev.retake.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.retake.testing.MockReply;
import dev.retake.testing.MockServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RunCommandTest {
  private static final String TASKS =
      """
      {"id": "a", "input": "1+1", "expected": "2"}
      {"id": "b", "input": "2+2", "expected": "4"}
      """;

  @TempDir Path folder;
  private final MockServer server =
      MockServer.answering(
          call ->
              call.wantsJson()
                  ? MockReply.reflection("miscounted", "count again")
                  : MockReply.text(call.prompt().contains("count again") ? "4" : "2"));

  @AfterEach
  void closeServer() {
    server.close();
  }

  private Invocation run(String tasks, String settings, Object... options) throws IOException {
    Files.writeString(folder.resolve("tasks.jsonl"), tasks);
    Path file =
        Files.writeString(
            folder.resolve("experiment.yaml"),
            """
            agent:
              model: {name: mock, baseUrl: "%s", maxTokens: 9, price: {input: 2, cachedInput: 0.5, output: 8}}
            """
                    .formatted(server.baseUrl())
                + settings.replace("|", "\n"));
    return Invocation.of(
        Stream.concat(Stream.of("run", file, "--out", folder.resolve("out")), Stream.of(options))
            .toArray());
  }

  @Test
  void runsAModelAndWritesTheContractsFiles() throws IOException {
    Invocation run = run(TASKS, "tasks: tasks.jsonl|check: exact");

    JsonNode summary = Invocation.summary(folder.resolve("out"));
    assertThat(run.exit()).isZero();
    assertThat(run.out())
        .contains("reflect against retry", "This run can't tell whether reflection helps");
    assertThat(summary.at("/spent/calls").asInt()).isEqualTo(server.calls().size()).isEqualTo(8);
    assertThat(summary.at("/spent/costUsd").asDouble()).isEqualTo(0.00048);
    assertThat(summary.at("/arms/reflect").fieldNames())
        .toIterable()
        .contains(
            "trials",
            "solved",
            "errors",
            "successRate",
            "meanRoundsToPass",
            "improvementEfficiency",
            "tokens",
            "costUsd",
            "passAtK",
            "passPowerK");
    assertThat(summary.at("/comparisons/2").fieldNames())
        .toIterable()
        .contains(
            "arm", "against", "difference", "low", "high", "p", "adjustedP", "gained", "lost");
    assertThat(summary.at("/comparisons/2/difference").asDouble()).isEqualTo(0.5);
    assertThat(Files.readAllLines(folder.resolve("out/journal.jsonl"))).hasSize(11);
  }

  @Test
  void reportingOnTheFolderGivesTheSameSummary() throws IOException {
    run(TASKS, "tasks: tasks.jsonl|check: exact|epochs: 2");

    assertThat(
            Invocation.of("report", folder.resolve("out"), "--out", folder.resolve("again")).exit())
        .isZero();
    assertThat(Invocation.summary(folder.resolve("again")))
        .isEqualTo(Invocation.summary(folder.resolve("out")));
  }

  @Test
  void aBarJudgesTheFirstArmUnlessAnotherIsNamed() throws IOException {
    Invocation first = run(TASKS, "tasks: tasks.jsonl|check: exact|minSuccessRate: 1");

    assertThat(first.exit()).isEqualTo(1);
    assertThat(first.out()).contains("Expected \"single\"");
    assertThat(run(TASKS, "tasks: tasks.jsonl|check: exact|minSuccessRate: 1|arm: reflect").exit())
        .isZero();
  }

  @Test
  void aSpentBudgetExitsAsIncompleteAndSaysHowToGoOn() throws IOException {
    Invocation run = run(TASKS, "tasks: tasks.jsonl|check: exact|budget: {calls: 3}");

    assertThat(run.exit()).isEqualTo(3);
    assertThat(run.out()).contains("budget of 3 calls is spent", "run the same command again");
    assertThat(Invocation.summary(folder.resolve("out")).get("complete").asBoolean()).isFalse();
  }

  @Test
  void aDryRunMakesNoCall() throws IOException {
    Invocation run = run(TASKS, "tasks: tasks.jsonl|check: exact", "--dry-run");

    assertThat(run.out()).startsWith("6 trials, with at most 34 calls").contains("at most $");
    assertThat(server.calls()).isEmpty();
    assertThat(folder.resolve("out")).doesNotExist();
  }

  static Stream<List<String>> badInput() {
    String sound = "tasks: tasks.jsonl|check: exact";
    return Stream.of(
        List.of(TASKS, "tasks: gone.jsonl|check: exact", "experiment.yaml:3: ", "gone.jsonl"),
        List.of(TASKS + TASKS, sound, "tasks.jsonl:3: ", "\"a\""),
        List.of("{\"id\": \"x\", \"input\": \n" + TASKS, sound, "tasks.jsonl:1: ", ""),
        List.of("", sound, "tasks.jsonl", "no tasks"),
        List.of(
            TASKS + "{\"id\": \"c\", \"input\": \"?\"}", sound, "tasks.jsonl:3: ", "\"expected\""),
        List.of(TASKS, sound + "|epoch: 2", "experiment.yaml:5: ", "\"epochs\""),
        List.of(TASKS, sound + "|limits:|  round: 2", "experiment.yaml:6: ", "\"rounds\""),
        List.of(TASKS, sound + "|limits:|  rounds: 0", "experiment.yaml:6: ", "was 0"),
        List.of(TASKS, sound + "|arms: [single, reflct]", "experiment.yaml:5: ", "\"reflect\""),
        List.of(TASKS, sound + "|budget: {costUsd: 0}", "experiment.yaml:5: ", "above 0"),
        List.of(
            TASKS, sound + "|instructions: AGENTS.md", "experiment.yaml:5: ", "{file: AGENTS.md}"),
        List.of(TASKS, "tasks: tasks.jsonl", "experiment.yaml:1: ", "\"check\" is missing"));
  }

  @ParameterizedTest
  @MethodSource("badInput")
  void badInputGetsOneMessageBeforeAnyCall(List<String> tasksSettingsPlaceAndHint)
      throws IOException {
    Invocation run = run(tasksSettingsPlaceAndHint.get(0), tasksSettingsPlaceAndHint.get(1));

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).hasLineCount(1).contains(tasksSettingsPlaceAndHint.subList(2, 4));
    assertThat(server.calls()).isEmpty();
  }
}
