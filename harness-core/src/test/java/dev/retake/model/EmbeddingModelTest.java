package dev.retake.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.agent.InfrastructureException;
import dev.retake.agent.InfrastructureException.Kind;
import dev.retake.input.BadInputException;
import dev.retake.input.Fields;
import dev.retake.input.Json;
import dev.retake.testing.MockReply;
import dev.retake.testing.MockServer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EmbeddingModelTest {
  private static EmbeddingModel model(MockServer server, Map<String, Object> more) {
    Map<String, Object> settings = new HashMap<>(more);
    settings.putAll(Map.of("name", "embed", "baseUrl", server.baseUrl()));
    return EmbeddingModel.from(Fields.of(settings, "embeddings"));
  }

  /** Each text's vector is its length, and the last text comes first. */
  private static MockReply lengths(MockServer.Call call) {
    List<?> texts = (List<?>) call.json().get("input");
    List<Object> data = new ArrayList<>();
    for (int i = texts.size() - 1; i >= 0; i--) {
      data.add(Map.of("index", i, "embedding", List.of(texts.get(i).toString().length(), 0.5)));
    }
    return MockReply.of(200, Json.write(Map.of("data", data)));
  }

  @Test
  void givesVectorsInTheOrderOfTheTextsHoweverManyCallsTheyTake() {
    List<String> texts = IntStream.range(0, 70).mapToObj("x"::repeat).toList();
    try (var server = MockServer.answering(EmbeddingModelTest::lengths)) {
      assertThat(model(server, Map.of()).embed(texts))
          .containsExactlyElementsOf(
              texts.stream().map(text -> new float[] {text.length(), 0.5f}).toList());
      assertThat(server.calls())
          .extracting(MockServer.Call::path)
          .containsExactly("/v1/embeddings", "/v1/embeddings");
    }
  }

  @Test
  void aRefusalSaysWhatToCheckWithoutQuotingTheKey() {
    try (var server = MockServer.replying(MockReply.error(401, "auth", "Bad key emb-5ecret-77"))) {
      var model = model(server, Map.of("headers", Map.of("x-api-key", "emb-5ecret-77")));
      assertThatThrownBy(() -> model.embed(List.of("a")))
          .isInstanceOfSatisfying(
              InfrastructureException.class, e -> assertThat(e.kind()).isEqualTo(Kind.FATAL))
          .hasMessageContainingAll("answered 401", "Check the API key")
          .hasMessageNotContaining("5ecret");
    }
  }

  @Test
  void aMissingKeyIsBadInputAndNothingIsSent() {
    try (var server = MockServer.answering(EmbeddingModelTest::lengths)) {
      var model = model(server, Map.of("apiKeyEnv", "RETAKE_NO_SUCH_KEY"));
      assertThatThrownBy(() -> model.embed(List.of("a")))
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining("RETAKE_NO_SUCH_KEY is not set");
      assertThat(server.calls()).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"<html>", "{\"data\": [{}]}", "{\"data\": [{\"embedding\": \"AAAA\"}]}"})
  void aReplyWithoutVectorsIsRefused(String body) {
    try (var server = MockServer.replying(MockReply.of(200, body))) {
      assertThatThrownBy(() -> model(server, Map.of()).embed(List.of("a")))
          .hasMessageContaining("did not give one embedding for each text");
    }
  }
}
