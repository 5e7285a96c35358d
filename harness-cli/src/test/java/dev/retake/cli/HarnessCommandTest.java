package dev.retake.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.input.Json;
import dev.retake.testing.MockReply;
import dev.retake.testing.MockServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every verb, on files alone, against a loopback server that plays the agent and its reflector. */
class HarnessCommandTest {
  private static final String FIX = "State the unit of each measurement.";

  @TempDir Path folder;
  private final MockServer server = MockServer.answering(HarnessCommandTest::reply);

  private static MockReply reply(MockServer.Call call) {
    if (call.wantsJson()) {
      return MockReply.reflection("The number had no unit.", FIX);
    }
    boolean solved =
        call.body().contains(FIX)
            || call.prompt().contains("riddle")
            || call.body().contains("\"top_k\":7");
    return MockReply.text(solved ? "correct" : "wrong");
  }

  @BeforeEach
  void writeFiles() throws IOException {
    tasks("dev.jsonl", 10, "Give the measurement of parcel ");
    tasks("held-out.jsonl", 20, "Solve the owl's riddle ");
    Files.writeString(folder.resolve("AGENTS.md"), "Be polite.\n");
    Files.writeString(
        folder.resolve("experiment.yaml"),
        """
        tasks: dev.jsonl
        agent: {model: {name: mock, baseUrl: "%s", price: {input: 1, output: 2}}}
        instructions: {file: AGENTS.md}
        check: exact
        arms: [single, reflect]
        """
            .formatted(server.baseUrl()));
    Files.writeString(
        folder.resolve("harness.yaml"),
        """
        experiment: experiment.yaml
        canary: held-out.jsonl
        surfaces:
          rules: RULES.md
          parameters: {file: tuning.yaml, schema: {top_k: {min: 1, max: 9}}}
        zones: {evolvable: ["*"]}
        proposers: [mock]
        gain: {epochs: 1}
        limits: {hoursApart: 0, costUsd: 5}
        """);
  }

  @AfterEach
  void closeServer() {
    server.close();
  }

  private void tasks(String file, int count, String input) throws IOException {
    Files.write(
        folder.resolve(file),
        IntStream.range(0, count)
            .mapToObj(
                i -> Json.write(Map.of("id", file + i, "input", input + i, "expected", "correct")))
            .toList());
  }

  private String harness(int exit, Object... words) {
    Invocation result =
        Invocation.of(
            Stream.of(
                    List.of("harness"),
                    List.of(words),
                    List.of("--config", folder.resolve("harness.yaml")))
                .flatMap(List::stream)
                .toArray());
    assertThat(result.exit()).as(result.out() + result.err()).isEqualTo(exit);
    return result.out() + result.err();
  }

  private static String find(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().findFirst().orElseThrow().group(1);
  }

  /** Observes without promoting, and returns the lesson's id. */
  private String observed() {
    harness(0, "freeze");
    assertThat(harness(1, "evolve")).contains("20 new observations", "refused (zones guard)");
    harness(0, "unfreeze");
    return find(
        "(?m)^(\\w{12})  tier 2  10 tasks, 10 helpful, 0 harmful  \\[ready for tier 4]",
        harness(0, "status"));
  }

  @Test
  void evolvesApprovesAndRollsBack() {
    Invocation.of("run", folder.resolve("experiment.yaml"), "--out", folder.resolve("run"));
    assertThat(harness(0, "evolve", "--dry-run", "--from", folder.resolve("run")))
        .contains("+- " + FIX, "Spent: 0 calls");
    assertThat(folder.resolve("AGENTS.md")).hasContent("Be polite.");

    assertThat(harness(0, "evolve", "--from", folder.resolve("run")))
        .contains("#1 promoted", "+100.0 points", "PASS");
    assertThat(harness(0, "recall", "anything")).isEqualToIgnoringNewLines("- " + FIX);
    harness(0, "approve", find("approve (\\w{16})", harness(0, "evolve", "--no-run")));
    assertThat(folder.resolve("RULES.md")).content().contains(FIX);

    harness(0, "rollback");
    assertThat(harness(0, "rollback", "1", "--reason", "Too wordy."))
        .contains("#5 rolled back: Too wordy.");
    assertThat(folder.resolve("AGENTS.md")).hasContent("Be polite.");
    assertThat(harness(0, "status", "--out", folder.resolve("page")))
        .contains("0 of 20 bullets", "held out");
    assertThat(folder.resolve("page/harness.html")).content().contains("Too wordy.");
    harness(0, "doctor");
  }

  @Test
  void promotesDemotesAndRejectsByHand() throws IOException {
    String id = observed();
    assertThat(harness(0, "recall", "--measure", folder.resolve("recall")))
        .contains("recall", "10/10");
    assertThat(harness(2, "promote", id, "--tier", "6")).contains("3, 4 or 5");
    assertThat(harness(2, "promote", id, "--tier", "3")).contains("surfaces.notes");
    for (String guarded : List.of("experiment.yaml", "dev.jsonl", "held-out.jsonl")) {
      assertThat(harness(1, "promote", id, "--into", guarded)).contains("never open");
    }
    harness(0, "promote", id);
    assertThat(harness(2, "reject", id)).contains("demote");

    Files.writeString(folder.resolve("AGENTS.md"), "Be polite.\n");
    assertThat(harness(1, "doctor")).contains("is gone");
    harness(0, "demote", id);
    harness(0, "doctor");
    harness(0, "reject", id);
    assertThat(harness(1, "promote", id)).contains("negative evidence guard");
  }

  @Test
  void aTunedParameterReachesTheModel() {
    String id = observed();
    harness(1, "promote", id, "--set", "top_k=70");
    harness(0, "promote", id, "--set", "top_k=7");

    assertThat(folder.resolve("tuning.yaml")).hasContent("top_k: 7");
  }

  @Test
  void anOutageIsIncomplete() throws IOException {
    Files.writeString(folder.resolve("experiment.yaml"), "retries: 0\n", StandardOpenOption.APPEND);
    server.close();

    assertThat(harness(3, "evolve")).contains("incomplete");
  }

  @Test
  void helpListsEveryVerbWhichOtherCommandsDoNotLoad() {
    assertThat(Retake.commandLine().getSubcommands().get("harness").getSubcommands()).isEmpty();
    assertThat(Invocation.of("harness", "--help").out())
        .contains(
            "evolve",
            "status",
            "promote",
            "demote",
            "approve",
            "reject",
            "rollback",
            "unfreeze",
            "recall",
            "doctor");
    assertThat(Invocation.of("harness", "evolve", "--help").out()).contains("--dry-run");
    assertThat(Invocation.of("harness").exit()).isEqualTo(2);
  }
}
