package dev.retake.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.testing.MockReply;
import dev.retake.testing.MockServer;
import dev.retake.testing.Needs;
import dev.retake.testing.Sandboxes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DoctorCommandTest {
  private static final MockReply LIST =
      MockReply.of(200, "{\"data\": [{\"id\": \"small\"}, {\"id\": \"large\"}]}");
  // A sandbox that is missing at once, so that these tests start no runtime.
  private static final String NO_SANDBOX = "sandbox: {engine: no-such-engine}\n";

  @TempDir Path folder;

  @Test
  void asksOnlyForTheListOfModels() throws IOException {
    try (var server = MockServer.replying(LIST)) {
      Invocation doctor =
          examine(
              server, "name: small, price: {input: 0.5, output: 2}, headers: {X-Team: blue}", "");

      assertThat(doctor.exit()).isZero();
      assertThat(doctor.out())
          .contains(
              "the server lists this model",
              "$0.5 for a million input tokens, and $2 for output",
              "its 1 task");
      assertThat(server.calls())
          .singleElement()
          .satisfies(
              call -> {
                assertThat(call.path()).isEqualTo("/v1/models");
                assertThat(call.body()).isEmpty();
                assertThat(call.headers()).containsEntry("x-team", "blue");
              });
    }
  }

  @Test
  void anUnlistedNameAndAMissingPriceAreNotes() throws IOException {
    try (var server = MockServer.replying(LIST)) {
      Invocation doctor = examine(server, "name: smal", "");

      assertThat(doctor.exit()).isZero();
      assertThat(doctor.out())
          .contains(
              "doesn't list \"smal\"",
              "such as small, large",
              "costs will be unknown. Give the model \"price:");
    }
  }

  @Test
  void aMissingPriceIsAProblemUnderAMoneyLimit() throws IOException {
    try (var server = MockServer.replying(LIST)) {
      Invocation doctor = examine(server, "name: small", "budget: {costUsd: 1}");

      assertThat(doctor.exit()).isEqualTo(2);
      assertThat(doctor.out())
          .contains("problem  experiment: There is a money limit, but no price");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "401, 2, valid key in apiKeyEnv",
    "307, 2, Give the final address",
    "404, 0, often ends in /v1"
  })
  void saysWhatAStatusMeans(int status, int exit, String advice) throws IOException {
    try (var server =
        MockServer.replying(MockReply.of(status, "{}").withHeader("Location", "/elsewhere"))) {
      Invocation doctor = examine(server, "name: small", "");

      assertThat(doctor.exit()).isEqualTo(exit);
      assertThat(doctor.out()).contains(advice);
      assertThat(server.calls()).hasSize(1);
    }
  }

  @Test
  void aServerThatGivesNoReplyIsAProblem() throws IOException {
    try (var server = MockServer.replying(MockReply.dropped())) {
      Invocation doctor = examine(server, "name: small", "");

      assertThat(doctor.exit()).isEqualTo(2);
      assertThat(doctor.out()).contains("Start the server, or correct the baseUrl.");
    }
  }

  @Test
  void aMissingKeyIsNamedAndNothingIsSent() throws IOException {
    try (var server = MockServer.replying(LIST)) {
      Invocation doctor = examine(server, "name: small, apiKeyEnv: RETAKE_UNSET_KEY", "");

      assertThat(doctor.exit()).isEqualTo(2);
      assertThat(doctor.out()).contains("RETAKE_UNSET_KEY is not set");
      assertThat(server.calls()).isEmpty();
    }
  }

  @Test
  void findsNestedJudgesAndLeavesServicesAlone() throws IOException {
    try (var server = MockServer.replying(LIST)) {
      String more =
          """
          arms: [{name: reflect, reflector: {http: "URL/answer"}}]
          finalCheck: {type: all-of, checks: [exact, {type: judge, model: {name: large, baseUrl: "URL"}}]}
          """;

      Invocation doctor = examine(server, "name: small", more.replace("URL", server.baseUrl()));

      assertThat(doctor.out()).contains("ok       large at", "may cost money");
      assertThat(server.calls()).extracting(MockServer.Call::path).containsOnly("/v1/models");
    }
  }

  @Test
  void aMissingSandboxIsAProblemOnlyForACodeCheck() throws IOException {
    try (var server = MockServer.replying(LIST)) {
      Invocation text = examine(server, "name: small", "");
      Invocation code = examine(server, "name: small", "finalCheck: pytest");

      assertThat(text.exit()).isZero();
      assertThat(text.out()).contains("note     sandbox: ", "install bubblewrap");
      assertThat(code.exit()).isEqualTo(2);
      assertThat(code.out()).contains("problem  experiment: Code checks need a sandbox");
    }
  }

  @Test
  void withoutAnExperimentItTriesTheSandboxAndRuntimes() {
    Sandboxes.bubblewrap();
    Needs.program("python3");

    Invocation doctor = Invocation.of("doctor");

    assertThat(doctor.exit()).isZero();
    assertThat(doctor.out())
        .contains(
            "ok       sandbox: bubblewrap",
            "ok       java-tests: ",
            "ok       python-tests: Python 3",
            " pytest: ",
            "name an experiment");
  }

  private Invocation examine(MockServer server, String model, String more) throws IOException {
    Files.writeString(
        folder.resolve("tasks.jsonl"),
        "{\"id\": \"a\", \"input\": \"2 + 2?\", \"expected\": \"4\", \"test\": \"def test_a():"
            + " pass\"}\n");
    String yaml =
        "tasks: tasks.jsonl\ncheck: exact\nagent: {model: {baseUrl: \"%s\", %s}}\n"
            .formatted(server.baseUrl(), model);
    return Invocation.of(
        "doctor", Files.writeString(folder.resolve("experiment.yaml"), yaml + NO_SANDBOX + more));
  }
}
