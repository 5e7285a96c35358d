package dev.retake.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.input.Fields;
import dev.retake.input.Json;
import dev.retake.task.Tasks;
import dev.retake.testing.MockReply;
import dev.retake.testing.MockServer;
import dev.retake.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GateCommandsTest {
  @TempDir Path folder;
  private MockServer server;

  @BeforeEach
  void startAModelThatOnlyTerseInstructionsBreak() throws IOException {
    server =
        MockServer.answering(
            call ->
                MockReply.text(
                        call.toString().contains("terse") && call.toString().contains("number 7?")
                            ? "no"
                            : "yes")
                    .withTokens(2000, 500));
    Files.write(
        folder.resolve("tasks.jsonl"),
        IntStream.range(0, 50)
            .mapToObj(
                n ->
                    Json.write(
                        Map.of(
                            "id",
                            "t" + n,
                            "input",
                            "Is it number " + n + "?",
                            "expected",
                            "yes",
                            "kind",
                            n % 2)))
            .toList());
  }

  @AfterEach
  void stopIt() {
    server.close();
  }

  private Path experiment(String name, String more) throws IOException {
    return Files.writeString(
        folder.resolve(name + ".yaml"),
        """
        tasks: tasks.jsonl
        agent: {model: {name: house-7b, baseUrl: "%s", price: {input: 1, output: 4}}}
        check: exact
        %s
        """
            .formatted(server.baseUrl(), more));
  }

  @Test
  void twoPromptsAreComparedWithoutRecordingInAdvance() throws IOException {
    Path old =
        experiment("old", "arms: [{name: terse, instructions: Be terse.}, single]\narm: single");
    Path terse = experiment("new", "instructions: Be terse.");

    Invocation gate =
        Invocation.of(
            "gate",
            terse,
            "--against",
            old,
            "--baseline",
            folder.resolve("b"),
            "--out",
            folder.resolve("out"));

    assertThat(gate.exit()).isEqualTo(1);
    assertThat(gate.out())
        .contains("tries): t7.", "54 trials", "cost $0.216; on the baseline, 106 trials");
    assertThat(server.calls()).hasSize(160);
    assertThat(
            Invocation.of("report", folder.resolve("out"), "--out", folder.resolve("again")).out())
        .contains("BLOCK");
  }

  @Test
  void refusedGateLeavesNoEarlierVerdictToPublish() throws IOException {
    Path out = folder.resolve("out");
    Path old = experiment("old", "");
    assertThat(
            Invocation.of(
                    "gate", old, "--against", old, "--baseline", folder.resolve("b"), "--out", out)
                .exit())
        .isZero();

    Invocation refused =
        Invocation.of(
            "gate",
            experiment("old", "gate: {margin: 10}"),
            "--baseline",
            folder.resolve("b"),
            "--out",
            out);

    assertThat(refused.exit()).isEqualTo(2);
    assertThat(refused.err()).contains("old.yaml:4: margin must be");
    assertThat(out.resolve("gate.xml")).doesNotExist();
  }

  @Test
  void planMakesNoCallAndUsesWhatHasBeenMeasured() throws IOException {
    Path file = experiment("old", "arms: [single]");

    assertThat(Invocation.of("plan", file).out())
        .contains(
            "noise 0.120 (assumed)",
            "10 points need 226 tasks at 1 epoch, or 70 at 4",
            "about 175 trials",
            "baseline takes about 900 trials");
    assertThat(server.calls()).isEmpty();

    Invocation.of("baseline", file, "--out", folder.resolve("b"));
    assertThat(Invocation.of("plan", file, "--baseline", folder.resolve("b")).out())
        .contains(
            "noise 0.000 (from the baseline)",
            "about 50 trials ($0.20 at the measured cost)",
            "lasts for 4 passes",
            "as it did for 50 tasks");

    Invocation.of(
        "run", experiment("pilot", "arms: [single]\nepochs: 2"), "--out", folder.resolve("pilot"));
    assertThat(Invocation.of("plan", file, "--pilot", folder.resolve("pilot")).out())
        .contains("(from the pilot)", "At the measured cost, about $0.20");
  }

  @Test
  void splitWritesBothSets() {
    Path tasks = folder.resolve("tasks.jsonl");

    Invocation split =
        Invocation.of(
            "split", tasks, "--by", "kind", "--canary", "0.4", "--out", folder.resolve("sets"));

    assertThat(split.out()).contains("development.jsonl holds 30 tasks, and canary.jsonl holds 20");
    assertThat(
            Tasks.read(folder.resolve("sets/canary.jsonl"))
                .filter(task -> task.field("kind").equals("0"))
                .size())
        .isEqualTo(10);
    assertThat(Invocation.of("split", tasks, "--by", "knd", "--out", folder.resolve("x")).err())
        .contains("no \"knd\" field to split by");
    assertThat(Invocation.of("split", tasks, "--canary", "30", "--out", folder.resolve("x")).exit())
        .isEqualTo(2);
  }

  @Test
  void githubExampleIsAValidWorkflow() throws Exception {
    Path example = Needs.projectRoot().resolve("docs/examples/github-actions.yml");
    Process lint =
        new ProcessBuilder(Needs.program("actionlint").toString(), example.toString())
            .redirectErrorStream(true)
            .start();

    assertThat(new String(lint.getInputStream().readAllBytes(), UTF_8)).isEmpty();
    assertThat(lint.waitFor()).isZero();
  }

  @Test
  void examplesCallTheGateWithOptionsThatItHas() throws IOException {
    for (String name : List.of("github-actions.yml", "gitlab-ci.yml")) {
      Path example = Needs.projectRoot().resolve("docs/examples").resolve(name);
      Matcher command =
          Pattern.compile("retake\\.jar (gate [^\"]+)")
              .matcher(Json.write(Fields.read(example).values()));

      assertThat(command.find()).isTrue();
      assertThat(
              Retake.commandLine()
                  .parseArgs(command.group(1).split(" "))
                  .subcommand()
                  .matchedOptionValue("--out", Path.of("")))
          .hasToString("gate-out");
    }
  }
}
