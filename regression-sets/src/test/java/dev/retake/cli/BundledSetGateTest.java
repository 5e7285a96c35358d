package dev.retake.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.agent.Agent;
import dev.retake.agent.Request;
import dev.retake.agent.Role;
import dev.retake.agent.Step;
import dev.retake.input.Fields;
import dev.retake.input.Json;
import dev.retake.sets.BundledSets;
import dev.retake.sets.repair.EditKind;
import dev.retake.sets.repair.RepairAgent;
import dev.retake.task.TrialId;
import dev.retake.testing.MockReply;
import dev.retake.testing.MockServer;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The gate's commands on the bundled canary set, with the offline agent behind HTTP. An answer is
 * compared with the task's reference fix, which needs no compiler.
 */
class BundledSetGateTest {
  private static final Map<String, Agent> AGENTS =
      Map.of(
          "/v1/whole",
          new RepairAgent(),
          "/v1/weakened",
          new RepairAgent(EnumSet.of(EditKind.GUARD)));
  private static final String CANARY = "tasks: {file: canary.yaml, fields: {expected: reference}}";

  @TempDir static Path folder;
  private static MockServer server;
  @TempDir Path out;

  private record Outcome(int exit, String text) {}

  @BeforeAll
  static void recordTheBaseline() throws IOException {
    server = MockServer.answering(BundledSetGateTest::answer);
    Files.writeString(folder.resolve("canary.yaml"), resource(BundledSets.JAVA_REPAIR_CANARY));
    Files.writeString(
        folder.resolve("development.yaml"), resource(BundledSets.JAVA_REPAIR_DEVELOPMENT));

    Outcome recorded =
        retake("baseline", experiment("whole", CANARY), "--out", folder.resolve("baseline"));
    assertThat(recorded.exit()).as(recorded.text()).isZero();
  }

  @AfterAll
  static void stopTheAgent() {
    server.close();
  }

  private static MockReply answer(MockServer.Call call) throws Exception {
    Agent agent = AGENTS.get(call.path());
    if (agent == null) {
      return MockReply.error(503, "unavailable", "The agent is down.");
    }
    Fields sent = Fields.of(call.json(), "request");
    var trial = new TrialId(sent.text("task"), sent.text("arm"), sent.integer("epoch", 0));
    var step = new Step(trial, sent.integer("round", 0), Role.AGENT, () -> folder, usage -> {});
    return MockReply.of(
        200,
        Json.write(Map.of("answer", agent.answer(Request.of(step, sent.text("input"))).text())));
  }

  private static String resource(String name) throws IOException {
    try (InputStream bytes = BundledSets.class.getClassLoader().getResourceAsStream(name)) {
      return new String(bytes.readAllBytes(), UTF_8);
    }
  }

  private static Path experiment(String agent, String... lines) throws IOException {
    return Files.writeString(
        folder.resolve("experiment.yaml"),
        """
        development: development.yaml
        agent: {http: "%s/%s"}
        check: contains
        retries: 0
        %s
        """
            .formatted(server.baseUrl(), agent, String.join("\n", lines)));
  }

  private static Outcome retake(Object... args) {
    var text = new StringWriter();
    var console = new PrintWriter(text, true);
    int exit =
        Retake.commandLine()
            .setOut(console)
            .setErr(console)
            .execute(Stream.of(args).map(Object::toString).toArray(String[]::new));
    return new Outcome(exit, text.toString());
  }

  private void assertGate(Path experiment, String baseline, int exit, String text) {
    Outcome outcome =
        retake("gate", experiment, "--baseline", folder.resolve(baseline), "--out", out);

    assertThat(outcome.text()).contains(text);
    assertThat(outcome.exit()).as(outcome.text()).isEqualTo(exit);
  }

  @Test
  void unchangedAgentPasses() throws IOException {
    assertGate(experiment("whole", CANARY), "baseline", 0, "PASS");
  }

  @Test
  void weakenedAgentIsBlocked() throws IOException {
    assertGate(
        experiment("weakened", CANARY), "baseline", 1, "solves fewer tasks than the baseline");
  }

  @Test
  void missingBaselineIsRedAndNamesTheCommand() throws IOException {
    Path file = experiment("whole", CANARY);
    assertGate(file, "none", 2, "retake baseline " + file + " --out " + folder.resolve("none"));
  }

  @Test
  void staleBaselineIsRed() throws IOException {
    Files.writeString(
        folder.resolve("edited.yaml"),
        resource(BundledSets.JAVA_REPAIR_CANARY).replace("Return the balance", "Give the balance"));
    assertGate(
        experiment("whole", CANARY.replace("canary", "edited")),
        "baseline",
        2,
        "\"account-balance\" has changed");
  }

  @Test
  void outageIsRed() throws IOException {
    assertGate(experiment("down", CANARY), "baseline", 3, "The gate is incomplete");
  }

  @Test
  void timeoutsAreRed() throws IOException {
    try (var stalled = MockServer.answering(call -> MockReply.stalled())) {
      Path file = experiment("whole", CANARY, "limits: {seconds: 0.05}", "concurrency: 50");
      Files.writeString(file, Files.readString(file).replace(server.baseUrl(), stalled.baseUrl()));
      assertGate(file, "baseline", 1, "BLOCK");
    }
  }

  @Test
  void incompleteRunIsRed() throws IOException {
    assertGate(
        experiment("whole", CANARY, "budget: {calls: 49}"),
        "baseline",
        3,
        "budget of 49 calls is spent");
  }

  @Test
  void emptySetIsRed() throws IOException {
    Files.writeString(folder.resolve("empty.jsonl"), "");
    assertGate(experiment("whole", "tasks: empty.jsonl"), "baseline", 2, "there are no tasks");
  }

  @Test
  void filteredSetIsRed() throws IOException {
    assertGate(
        experiment("whole", CANARY.replace("file:", "sample: 49, file:")),
        "baseline",
        2,
        "filtered or sampled");
  }

  @Test
  void developmentSetAsCanariesIsRed() throws IOException {
    assertGate(
        experiment("whole", CANARY.replace("canary", "development")),
        "baseline",
        2,
        "isn't held out");
  }
}
