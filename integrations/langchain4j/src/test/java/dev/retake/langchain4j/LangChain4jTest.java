package dev.retake.langchain4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.langchain4j.agent.tool.Tool;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.model.anthropic.AnthropicChatModel;
import dev.langchain4j.model.anthropic.AnthropicTokenUsage;
import dev.langchain4j.model.chat.Capability;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.openai.OpenAiChatModel;
import dev.langchain4j.model.output.TokenUsage;
import dev.langchain4j.service.AiServices;
import dev.langchain4j.service.Result;
import dev.langchain4j.service.UserMessage;
import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.agent.Answer.Ending;
import dev.retake.agent.Description;
import dev.retake.agent.InfrastructureException;
import dev.retake.agent.InfrastructureException.Kind;
import dev.retake.agent.Reflector;
import dev.retake.agent.Request;
import dev.retake.agent.ToolCall;
import dev.retake.cost.Endpoint;
import dev.retake.cost.Tokens;
import dev.retake.cost.Usage;
import dev.retake.input.Json;
import dev.retake.testing.MockReply;
import dev.retake.testing.MockServer;
import dev.retake.testing.Outage;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class LangChain4jTest {
  private final Request request = Request.of("What is {{2+2}}?");
  private MockServer server;

  interface Assistant {
    @UserMessage("{{it}}")
    Result<String> withResult(String question);

    @UserMessage("{{it}}")
    String plain(String question);

    @UserMessage("{{it}}")
    Sum parsed(String question);

    String unannotated(String question);
  }

  record Sum(int total) {}

  public static class Calculator {
    @Tool
    public int four() {
      return 4;
    }
  }

  @AfterEach
  void stop() {
    if (server != null) {
      server.close();
    }
  }

  private OpenAiChatModel.OpenAiChatModelBuilder openAi(MockReply... replies) {
    server = MockServer.replying(replies);
    return OpenAiChatModel.builder().baseUrl(server.baseUrl()).modelName("asked").maxRetries(0);
  }

  private static Assistant assistant(ChatModel model) {
    return AiServices.builder(Assistant.class).chatModel(model).tools(new Calculator()).build();
  }

  private List<Tokens> tokens() {
    return request.step().usage().stream().map(Usage::tokens).toList();
  }

  @Test
  void aModelAnswersAndItsUsageCounts() throws Exception {
    String usage =
        """
        {"prompt_tokens":100,"completion_tokens":50,"total_tokens":150,"cost":0.01,
         "prompt_tokens_details":{"cached_tokens":60},"completion_tokens_details":{"reasoning_tokens":20}}\
        """;
    Agent agent = LangChain4j.agent(openAi(MockReply.text("4").withField("usage", usage)).build());

    assertThat(agent.answer(request.withInstructions("Be brief."))).isEqualTo(Answer.of("4"));
    assertThat(tokens()).containsExactly(new Tokens(100, 60, 0, 50, 20));
    assertThat(request.step().usage().get(0).model()).isEqualTo("asked");
    assertThat(request.step().usage().get(0).costUsd()).isEqualByComparingTo("0.01");
    assertThat(server.calls().get(0).system()).isEqualTo("Be brief.");
    assertThat(Description.of(agent).endpoints())
        .extracting(Endpoint::model)
        .containsExactly("asked");
  }

  @Test
  void anthropicsCacheIsAddedToItsInputAndItsRefusalIsSeen() throws Exception {
    server =
        MockServer.replying(
            MockReply.of(
                200,
                """
                {"id":"m","model":"c","content":[{"type":"text","text":"No."}],"stop_reason":"refusal",
                 "usage":{"input_tokens":10,"output_tokens":5,"cache_read_input_tokens":60,"cache_creation_input_tokens":30}}\
                """));
    ChatModel model =
        AnthropicChatModel.builder()
            .baseUrl(server.baseUrl())
            .apiKey("k")
            .modelName("c")
            .maxRetries(0)
            .build();

    assertThat(LangChain4j.agent(model).answer(request).ending()).isEqualTo(Ending.REFUSED);
    assertThat(tokens()).containsExactly(new Tokens(100, 60, 30, 5, 0));
  }

  @Test
  void withoutTheProvidersJsonThinkingAndTheCacheStillCount() {
    TokenUsage cached =
        AnthropicTokenUsage.builder()
            .inputTokenCount(10)
            .outputTokenCount(5)
            .cacheReadInputTokens(90)
            .build();

    assertThat(Stream.of(new TokenUsage(100, 50, 1000), cached, new TokenUsage()))
        .map(
            usage ->
                ChatResponse.builder().aiMessage(AiMessage.from("4")).tokenUsage(usage).build())
        .map(response -> Responses.usage(response, "m").tokens())
        .containsExactly(new Tokens(100, 0, 0, 900, 850), new Tokens(100, 90, 0, 5, 0), null);
  }

  @Test
  void truncationRefusalsAndToolCallsAreReported() throws Exception {
    Agent agent =
        LangChain4j.agent(
            openAi(
                    MockReply.message("{\"content\":null}", "length"),
                    MockReply.toolCall("four", "{}"),
                    MockReply.message("{\"refusal\":\"No.\"}", "stop"))
                .build());

    assertThat(agent.answer(request).ending()).isEqualTo(Ending.TRUNCATED);
    assertThat(agent.answer(request).toolCalls()).containsExactly(ToolCall.of("four", "{}"));
    assertThat(agent.answer(request).ending()).isEqualTo(Ending.REFUSED);
    assertThat(tokens()).containsExactly(Tokens.of(10, 5), Tokens.of(10, 5), null);
  }

  @Test
  void aModelThatTakesSchemasReflectsWithOne() throws Exception {
    ChatModel model =
        openAi(MockReply.reflection("Slip.", "Add again."))
            .supportedCapabilities(Capability.RESPONSE_FORMAT_JSON_SCHEMA)
            .build();

    assertThat(Reflector.backedBy(LangChain4j.agent(model)).reflect(request).concreteFix())
        .isEqualTo("Add again.");
    assertThat(server.calls().get(0).body()).contains("json_schema", "root_cause");
  }

  @ParameterizedTest
  @EnumSource
  void errorsAreClassifiedAfterOneRequest(Outage outage) {
    ChatModel model = openAi(outage.reply()).build();

    outage.assertReportedBy(LangChain4j.agent(model));
    outage.assertReportedBy(LangChain4j.service(assistant(LangChain4j.metered(model))::plain));
    assertThat(server.calls()).hasSize(2);
  }

  @Test
  void aPromptThatAServiceTakesForATemplateIsNotScored() {
    Agent agent = LangChain4j.service(assistant(openAi(MockReply.text("4")).build())::unannotated);

    assertThatThrownBy(() -> agent.answer(request))
        .isInstanceOf(InfrastructureException.class)
        .hasMessageContaining("Annotate its method with @UserMessage(\"{{it}}\")");
  }

  @Test
  @Timeout(30)
  void theModelsOwnRetriesEndAtTheDeadline() {
    ChatModel model = openAi(MockReply.of(503, "Down.")).maxRetries(1000).build();

    assertThatThrownBy(() -> LangChain4j.agent(model, Duration.ofMillis(300)).answer(request))
        .hasMessageContaining("no reply in 0.3 s")
        .isInstanceOfSatisfying(
            InfrastructureException.class, e -> assertThat(e.kind()).isEqualTo(Kind.TRANSIENT));
    assertThat(Thread.interrupted()).isFalse();
  }

  @Test
  void aStalledCallIsTransient() {
    Agent agent =
        LangChain4j.agent(openAi(MockReply.stalled()).timeout(Duration.ofMillis(300)).build());

    assertThatThrownBy(() -> agent.answer(request))
        .isInstanceOfSatisfying(
            InfrastructureException.class, e -> assertThat(e.kind()).isEqualTo(Kind.TRANSIENT));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aServicesCallsAndToolsCountOnce(boolean metered) throws Exception {
    ChatModel model =
        openAi(MockReply.toolCall("four", "{}"), MockReply.text("4").withTokens(20, 1)).build();
    Agent agent =
        LangChain4j.service(assistant(metered ? LangChain4j.metered(model) : model)::withResult);

    assertThat(agent.answer(request))
        .isEqualTo(Answer.of("4").withToolCalls(List.of(new ToolCall("four", "{}", true))));
    assertThat(tokens()).containsExactly(Tokens.of(10, 5), Tokens.of(20, 1));
    assertThat(server.calls().get(0).prompt()).isEqualTo(request.prompt());
  }

  @Test
  void aMeteredServiceCountsACallWhoseReplyItCannotParse() throws Exception {
    ChatModel model = openAi(MockReply.text("{\"total\":4}"), MockReply.text("four")).build();
    Agent agent = LangChain4j.service(assistant(LangChain4j.metered(model))::parsed);

    assertThat(Json.read(agent.answer(request).text())).isEqualTo(Map.of("total", 4));
    assertThatThrownBy(() -> agent.answer(request)).isNotInstanceOf(InfrastructureException.class);
    assertThat(tokens()).containsExactly(Tokens.of(10, 5), Tokens.of(10, 5));
  }
}
