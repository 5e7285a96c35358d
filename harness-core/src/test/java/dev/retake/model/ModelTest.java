package dev.retake.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.agent.Answer;
import dev.retake.agent.Answer.Ending;
import dev.retake.agent.InfrastructureException;
import dev.retake.agent.InfrastructureException.Kind;
import dev.retake.agent.Request;
import dev.retake.agent.Role;
import dev.retake.agent.Step;
import dev.retake.agent.ToolCall;
import dev.retake.cost.Price;
import dev.retake.cost.Tokens;
import dev.retake.cost.Usage;
import dev.retake.testing.MockReply;
import dev.retake.testing.MockServer;
import java.math.BigDecimal;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class ModelTest {
  private static final String SCHEMA = "{\"type\":\"object\"}";

  private final Request request = Request.of("2+2?");
  private MockServer server;

  @AfterEach
  void stop() {
    server.close();
  }

  private Model.Builder model(MockReply... replies) {
    server = MockServer.replying(replies);
    return Model.named("house-7b").baseUrl(server.baseUrl());
  }

  private static Request asJudge() {
    return Request.of(Step.alone("t", Role.JUDGE), "Judge it.").withReplySchema(SCHEMA);
  }

  private Usage usage() {
    assertThat(request.step().usage()).hasSize(1);
    return request.step().usage().get(0);
  }

  @Test
  void sendsOnlyWhatWasConfigured() throws Exception {
    Answer answer =
        model(MockReply.text("4 é")).build().answer(request.withInstructions("Be brief."));

    MockServer.Call call = server.calls().get(0);
    assertThat(answer).isEqualTo(Answer.of("4 é"));
    assertThat(call.path()).isEqualTo("/v1/chat/completions");
    assertThat(call.json()).containsOnlyKeys("model", "messages");
    assertThat(call.system()).isEqualTo("Be brief.");
    assertThat(call.prompt()).isEqualTo("2+2?");
    assertThat(call.headers()).doesNotContainKeys("authorization", "upgrade");
  }

  @Test
  void usesTheUsersPriceForAnUnlistedModel() throws Exception {
    model(MockReply.text("4").withTokens(2000, 500)).price(Price.of(1, 4)).build().answer(request);

    assertThat(usage().costUsd()).isEqualByComparingTo("0.004");
  }

  @Test
  void costIsUnknownWithoutAPrice() throws Exception {
    model(MockReply.text("4").withTokens(2000, 500)).build().answer(request);

    assertThat(usage().tokens()).isEqualTo(Tokens.of(2000, 500));
    assertThat(usage().costUsd()).isNull();
  }

  @Test
  void costIsUnknownWithoutUsage() throws Exception {
    model(MockReply.text("4").withField("usage", "null"))
        .price(Price.of(1, 4))
        .build()
        .answer(request);

    assertThat(usage()).isEqualTo(new Usage("house-7b", null, null, null));
  }

  @Test
  void theProvidersOwnCostComesFirst() throws Exception {
    String usage = "{\"prompt_tokens\":9,\"completion_tokens\":1,\"cost\":0.000123}";
    model(MockReply.text("4").withField("usage", usage))
        .price(Price.of(1, 4))
        .build()
        .answer(request);

    assertThat(usage().costUsd()).isEqualByComparingTo("0.000123");
  }

  @Test
  void aDatedSnapshotIsCountedUnderTheNameAskedFor() throws Exception {
    model(MockReply.text("4").withField("model", "\"house-7b-2026-03-01\""))
        .build()
        .answer(request);

    assertThat(usage().model()).isEqualTo("house-7b");
    assertThat(usage().raw()).containsEntry("served_by", "house-7b-2026-03-01");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"content":null}                                 | length         | TRUNCATED | ''
          {"content":null,"refusal":"No."}                 | stop           | REFUSED   | No.
          {"content":"So"}                                 | content_filter | REFUSED   | So
          {"content":"","reasoning_content":"Hm"}          | stop           | COMPLETE  | ''
          {"content":[{"type":"thinking"},{"text":"4"}]}   | stop           | COMPLETE  | 4
          """)
  void readsTheEndingAndStillCounts(String message, String reason, Ending ending, String text)
      throws Exception {
    Answer answer = model(MockReply.message(message, reason)).build().answer(request);

    assertThat(answer).isEqualTo(Answer.of(text).withEnding(ending));
    assertThat(usage().tokens()).isEqualTo(Tokens.of(10, 5));
  }

  @Test
  void aReplyThatTheProviderBrokeOffIsCountedAndTransient() {
    Model model =
        model(MockReply.message("{\"content\":\"4\"}", "insufficient_system_resource")).build();

    assertFails(model, Kind.TRANSIENT, "insufficient_system_resource");
    assertThat(usage().tokens()).isEqualTo(Tokens.of(10, 5));
  }

  @Test
  void offersToolsToTheAgentAlone() throws Exception {
    Model model =
        model(MockReply.toolCall("add", "{\"a\":2}")).tool("add", "Adds.", SCHEMA).build();

    assertThat(model.answer(request).toolCalls()).containsExactly(ToolCall.of("add", "{\"a\":2}"));
    model.answer(asJudge());

    assertThat(server.calls().get(0).body())
        .contains("\"tools\":[{\"function\":{", "\"name\":\"add\"");
    assertThat(server.calls().get(1).json())
        .containsOnlyKeys("model", "messages", "temperature", "response_format")
        .containsEntry("temperature", new BigDecimal("0.2"));
  }

  @ParameterizedTest
  @CsvSource({
    "temperature, Unsupported value: temperature, response_format, 3",
    "response_format, This response_format type is unavailable, temperature, 3",
    "response_format, Invalid API parameter, temperature, 3"
  })
  void dropsAnExtraForGoodOnceItIsRejected(String rejected, String words, String kept, int calls)
      throws Exception {
    server =
        MockServer.answering(
            call ->
                call.json().containsKey(rejected)
                    ? MockReply.error(400, "invalid", words)
                    : MockReply.text("ok"));
    Model model = Model.named("m").baseUrl(server.baseUrl()).build();
    Request first = asJudge();

    assertThat(model.answer(first).text()).isEqualTo("ok");
    model.answer(asJudge());

    assertThat(first.step().usage()).hasSize(1);
    assertThat(server.calls()).hasSize(calls);
    assertThat(server.calls().get(calls - 1).json()).containsOnlyKeys("model", "messages", kept);
  }

  @Test
  void neverDropsTheUsersTemperature() {
    Model model =
        model(MockReply.error(400, "invalid", "Unsupported: temperature")).temperature(0.7).build();

    assertThatThrownBy(() -> model.answer(asJudge()))
        .hasMessageContaining("fix or remove the parameter");
    assertThat(server.calls()).allMatch(call -> call.body().contains("\"temperature\":0.7"));
  }

  @Test
  void aSpentQuotaIsAskedOnce() {
    assertFails(
        model(MockReply.error(429, "insufficient_quota", "Pay.")).build(), Kind.FATAL, "Top it up");
    assertThat(server.calls()).hasSize(1);
    assertThat(request.step().usage()).isEmpty();
  }

  @Test
  void anErrorInsideA200GoesByItsOwnCode() {
    Model model =
        model(MockReply.of(200, "{\"error\":{\"code\":429,\"message\":\"Busy\"}}")).build();

    assertFails(model, Kind.RATE_LIMIT, "answered 429: Busy");
  }

  @Test
  void keepAliveLinesBeforeTheReplyAreIgnoredAndAloneAreTransient() throws Exception {
    Model model =
        model(MockReply.of(200, "\n\n" + MockReply.text("4").body()), MockReply.of(200, "\n\n"))
            .build();

    assertThat(model.answer(request).text()).isEqualTo("4");
    assertFails(model, Kind.TRANSIENT, "sent no chat completion");
  }

  @Test
  void aWebPageMeansAWrongAddress() {
    assertFails(
        model(MockReply.of(200, "<html>Hi</html>")).build(), Kind.FATAL, "Check its baseUrl");
  }

  @Test
  void aDroppedCallIsTransientAndNotRepeated() {
    assertFails(model(MockReply.dropped()).build(), Kind.TRANSIENT, "dropped the call");
    assertThat(server.calls()).hasSize(1);
  }

  @Test
  void theDeadlineCoversTheHeadersAndTheBody() {
    Model model = model(MockReply.stalled(), MockReply.stalledInBody()).seconds(0.4).build();

    assertFails(model, Kind.TRANSIENT, "no whole reply in 0.4 s");
    assertFails(model, Kind.TRANSIENT, "no whole reply in 0.4 s");
  }

  @Test
  void aStoppedServerIsTransient() {
    Model model = model().build();
    server.close();

    assertFails(model, Kind.TRANSIENT, "Check that the server is running");
  }

  @Test
  void anEndlessReplyIsCutOff() throws Exception {
    Answer answer =
        model(MockReply.of(200, "x".repeat(CappedText.MAX_BYTES + 100_000)))
            .build()
            .answer(request);

    assertThat(answer.ending()).isEqualTo(Ending.TRUNCATED);
    assertThat(usage().tokens()).isNull();
  }

  @Test
  void keysStayOutOfMessagesAndDescriptions() {
    String key = "sk-test-0123456789";
    // The key straddles the point at which a message is cut short.
    server =
        MockServer.answering(
            call -> MockReply.error(401, "auth", call.path() + "x".repeat(350) + key));
    Model model =
        Model.named("m")
            .baseUrl(server.baseUrl() + "?key=in-the-query-1")
            .apiKey(key + "\n")
            .build();

    assertThatThrownBy(() -> model.answer(request))
        .hasMessageContaining("Check the API key")
        .message()
        .doesNotContain("sk-test", "in-the-query");
    assertThat(model.description() + " " + model).doesNotContain("sk-test", "in-the-query");
    assertThat(server.calls().get(0).headers()).containsEntry("authorization", "Bearer " + key);
  }

  @Test
  void holdsAThousandCallsInFlight() throws Exception {
    var arrived = new CountDownLatch(1000);
    server =
        MockServer.answering(
            call -> {
              arrived.countDown();
              arrived.await();
              return MockReply.text(call.prompt());
            });
    Model model = Model.named("m").baseUrl(server.baseUrl()).build();
    ExecutorService threads = Executors.newCachedThreadPool();
    try {
      List<Future<Answer>> answers =
          IntStream.range(0, 1000)
              .mapToObj(i -> threads.submit(() -> model.answer(Request.of("n" + i))))
              .toList();
      for (int i = 0; i < 1000; i++) {
        assertThat(answers.get(i).get().text()).isEqualTo("n" + i);
      }
    } finally {
      threads.shutdownNow();
    }
  }

  private void assertFails(Model model, Kind kind, String words) {
    assertThatThrownBy(() -> model.answer(request))
        .hasMessageContaining(words)
        .isInstanceOfSatisfying(
            InfrastructureException.class, e -> assertThat(e.kind()).isEqualTo(kind));
  }
}
