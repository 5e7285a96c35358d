package dev.retake.springai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.agent.Answer.Ending;
import dev.retake.agent.Description;
import dev.retake.agent.InfrastructureException;
import dev.retake.agent.InfrastructureException.Kind;
import dev.retake.agent.Request;
import dev.retake.agent.ToolCall;
import dev.retake.cost.Endpoint;
import dev.retake.cost.Tokens;
import dev.retake.cost.Usage;
import dev.retake.testing.MockReply;
import dev.retake.testing.MockServer;
import dev.retake.testing.Outage;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.springframework.ai.anthropic.AnthropicChatModel;
import org.springframework.ai.anthropic.AnthropicChatOptions;
import org.springframework.ai.chat.client.ChatClient;
import org.springframework.ai.chat.client.advisor.StructuredOutputValidationAdvisor;
import org.springframework.ai.chat.model.ChatModel;
import org.springframework.ai.openai.OpenAiChatModel;
import org.springframework.ai.openai.OpenAiChatOptions;
import org.springframework.ai.tool.annotation.Tool;

class SpringAiTest {
  private final Request request = Request.of("What is {2+2}?");
  private MockServer server;

  public record Sum(int total) {}

  public static class Calculator {
    @Tool(description = "Gives four.")
    public int four() {
      return 4;
    }
  }

  @AfterEach
  void stop() {
    server.close();
  }

  private ChatModel openAi(MockReply... replies) {
    server = MockServer.replying(replies);
    var options =
        OpenAiChatOptions.builder()
            .baseUrl(server.baseUrl())
            .apiKey("k")
            .model("asked")
            .maxRetries(0);
    return OpenAiChatModel.builder().options(options.build()).build();
  }

  private List<Tokens> tokens() {
    return request.step().usage().stream().map(Usage::tokens).toList();
  }

  @Test
  void aModelAnswersAndItsUsageCounts() throws Exception {
    String usage =
        """
        {"prompt_tokens":100,"completion_tokens":50,"total_tokens":150,
         "prompt_tokens_details":{"cached_tokens":60,"cache_write_tokens":30},
         "completion_tokens_details":{"reasoning_tokens":20}}\
        """;
    Agent agent = SpringAi.agent(openAi(MockReply.text("4").withField("usage", usage)));

    assertThat(agent.answer(request.withInstructions("Be brief."))).isEqualTo(Answer.of("4"));
    assertThat(request.step().usage())
        .containsExactly(Usage.of("asked", new Tokens(100, 60, 30, 50, 20)));
    assertThat(server.calls().get(0).system()).isEqualTo("Be brief.");
    assertThat(Description.of(agent).endpoints())
        .extracting(Endpoint::model)
        .containsExactly("asked");
  }

  @Test
  void anthropicsCacheIsAddedToItsInput() throws Exception {
    server =
        MockServer.replying(
            MockReply.of(
                200,
                """
                {"id":"m","type":"message","role":"assistant","model":"c","stop_reason":"max_tokens",
                 "content":[{"type":"thinking","thinking":"Hm.","signature":"s"},{"type":"text","text":"4"}],
                 "usage":{"input_tokens":10,"output_tokens":5,"cache_read_input_tokens":60,"cache_creation_input_tokens":30}}\
                """));
    var options =
        AnthropicChatOptions.builder()
            .baseUrl(server.baseUrl())
            .apiKey("k")
            .model("c")
            .maxRetries(0);
    ChatModel model = AnthropicChatModel.builder().options(options.build()).build();

    assertThat(SpringAi.agent(model).answer(request))
        .isEqualTo(Answer.of("4").withEnding(Ending.TRUNCATED));
    assertThat(tokens()).containsExactly(new Tokens(100, 60, 30, 5, 0));
  }

  @Test
  void truncationRefusalsToolCallsAndMissingUsageAreReported() throws Exception {
    Agent agent =
        SpringAi.agent(
            openAi(
                MockReply.message("{\"content\":null}", "length"),
                MockReply.toolCall("four", "{}"),
                MockReply.message("{\"refusal\":\"No.\"}", "stop").withField("usage", "null")));

    assertThat(agent.answer(request).ending()).isEqualTo(Ending.TRUNCATED);
    assertThat(agent.answer(request).toolCalls()).containsExactly(ToolCall.of("four", "{}"));
    assertThat(agent.answer(request)).isEqualTo(Answer.of("No.").withEnding(Ending.REFUSED));
    assertThat(tokens()).containsExactly(Tokens.of(10, 5), Tokens.of(10, 5), null);
  }

  @Test
  void aClientKeepsItsSystemMessageAndEachCallOfItsToolLoopCountsOnce() throws Exception {
    ChatModel model =
        openAi(MockReply.toolCall("four", "{}"), MockReply.text("4").withTokens(20, 1));
    ChatClient client =
        ChatClient.builder(model)
            .defaultSystem("Own words.")
            .defaultTools(new Calculator())
            .build();

    Answer answer = SpringAi.agent(client).answer(request.withInstructions("A {lesson}."));

    assertThat(answer).isEqualTo(Answer.of("4").withToolCalls(List.of(ToolCall.of("four", "{}"))));
    assertThat(request.step().usage())
        .containsExactly(Usage.of("asked", Tokens.of(10, 5)), Usage.of("asked", Tokens.of(20, 1)));
    assertThat(server.calls().get(0).body())
        .contains("Own words.", "A {lesson}.", request.prompt());
  }

  @Test
  void callsBeforeAnOutageInTheToolLoopCount() {
    ChatModel model = openAi(MockReply.toolCall("four", "{}"), MockReply.rateLimited());
    Agent agent = SpringAi.agent(ChatClient.builder(model).defaultTools(new Calculator()).build());

    assertThatThrownBy(() -> agent.answer(request))
        .isInstanceOfSatisfying(
            InfrastructureException.class, e -> assertThat(e.retryAfter()).hasMillis(1));
    assertThat(tokens()).containsExactly(Tokens.of(10, 5));
  }

  @Test
  void springsOwnSchemaValidationWorksBesideRetake() throws Exception {
    ChatModel model =
        openAi(MockReply.text("{\"total\":\"four\"}"), MockReply.text("{\"total\":4}"));
    var validation = StructuredOutputValidationAdvisor.builder().outputType(Sum.class).build();

    Answer answer =
        SpringAi.agent(ChatClient.builder(model).defaultAdvisors(validation).build())
            .answer(request);

    assertThat(answer.text()).isEqualTo("{\"total\":4}");
    assertThat(tokens()).hasSize(2);
  }

  @Test
  @Timeout(30)
  void theModelsOwnRetriesEndAtTheDeadline() {
    server = MockServer.replying(MockReply.of(503, "Down."));
    var options =
        OpenAiChatOptions.builder()
            .baseUrl(server.baseUrl())
            .apiKey("k")
            .model("m")
            .maxRetries(1000);
    ChatClient client =
        ChatClient.create(OpenAiChatModel.builder().options(options.build()).build());

    assertThatThrownBy(() -> SpringAi.agent(client, Duration.ofMillis(300)).answer(request))
        .hasMessageContaining("no reply in 0.3 s")
        .isInstanceOfSatisfying(
            InfrastructureException.class, e -> assertThat(e.kind()).isEqualTo(Kind.TRANSIENT));
    assertThat(Thread.interrupted()).isFalse();
  }

  @ParameterizedTest
  @EnumSource
  void errorsAreClassifiedAfterOneRequest(Outage outage) {
    ChatModel model = openAi(outage.reply());

    outage.assertReportedBy(SpringAi.agent(model));
    outage.assertReportedBy(SpringAi.agent(ChatClient.create(model)));
    assertThat(server.calls()).hasSize(2);
  }
}
