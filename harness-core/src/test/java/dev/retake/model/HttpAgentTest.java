package dev.retake.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.agent.Description;
import dev.retake.agent.InfrastructureException;
import dev.retake.agent.InfrastructureException.Kind;
import dev.retake.agent.Request;
import dev.retake.cost.Tokens;
import dev.retake.cost.Usage;
import dev.retake.input.Fields;
import dev.retake.input.Secrets;
import dev.retake.testing.MockReply;
import dev.retake.testing.MockServer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class HttpAgentTest {
  private final Request request = Request.of("2+2?");

  private Answer answer(MockReply reply) throws Exception {
    try (var server = MockServer.replying(reply)) {
      return Agents.http(server.baseUrl() + "/answer").answer(request);
    }
  }

  @Test
  void postsTheRequestAndTakesPlainText() throws Exception {
    try (var server = MockServer.replying(MockReply.of(200, "4"))) {
      Map<String, ?> http =
          Map.of("url", server.baseUrl() + "/ask/", "headers", Map.of("X-Token", "secret-of-mine"));
      Agent agent = Agents.from(Fields.of(Map.of("http", http), "agent"));

      assertThat(agent.answer(request)).isEqualTo(Answer.of("4"));
      assertThat(server.calls().get(0).path()).isEqualTo("/v1/ask/");
      assertThat(server.calls().get(0).json())
          .containsEntry("prompt", "2+2?")
          .doesNotContainKey("folder");
      assertThat(server.calls().get(0).headers()).containsEntry("x-token", "secret-of-mine");
      assertThat(Description.of(agent).opaque()).isTrue();
      assertThat(Secrets.redact("secret-of-mine")).isEqualTo("[key]");
    }
  }

  @Test
  void jsonWithoutAnAnswerFieldIsItselfTheAnswer() throws Exception {
    assertThat(answer(MockReply.of(200, "{\"total\": 4}")).text()).isEqualTo("{\"total\": 4}");
  }

  @Test
  void aServiceCanOwnAFailure() {
    String body =
        "{\"error\":{\"kind\":\"failed\",\"message\":\"No"
            + " plan.\"},\"usage\":{\"input\":3,\"output\":1}}";

    assertThatThrownBy(() -> answer(MockReply.of(500, body)))
        .isInstanceOf(IllegalStateException.class)
        .hasMessageEndingWith("No plan.");
    assertThat(request.step().usage()).extracting(Usage::tokens).containsExactly(Tokens.of(3, 1));
  }

  @Test
  void anOutageIsAnErrorAndTheUsageBeforeItCounts() {
    MockReply busy =
        MockReply.of(503, "{\"usage\":{\"input\":3,\"output\":1}}").withHeader("Retry-After", "2");

    assertThatThrownBy(() -> answer(busy))
        .isInstanceOfSatisfying(
            InfrastructureException.class,
            e ->
                assertThat(List.of(e.kind(), e.retryAfter()))
                    .isEqualTo(List.of(Kind.TRANSIENT, Duration.ofSeconds(2))));
    assertThat(request.step().usage()).hasSize(1);
  }
}
