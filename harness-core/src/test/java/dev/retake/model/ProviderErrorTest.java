package dev.retake.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.retake.agent.Answer;
import dev.retake.agent.InfrastructureException;
import dev.retake.agent.InfrastructureException.Kind;
import dev.retake.agent.Role;
import dev.retake.agent.Step;
import dev.retake.cost.Usage;
import java.time.Duration;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProviderErrorTest {
  private final Step step = Step.alone("t", Role.AGENT);

  private InfrastructureException thrown(int status, String body, String header) {
    Map<String, List<String>> headers = new HashMap<>();
    if (header != null) {
      headers.put(
          header.substring(0, header.indexOf('=')),
          List.of(header.substring(header.indexOf('=') + 1)));
    }
    return catchThrowableOfType(
        InfrastructureException.class,
        () -> new ProviderError("m", status, body, headers).settle(step));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          429 | {"error":{"code":"rate_limit_exceeded"}}                            |                      | RATE_LIMIT | 0
          429 | {}                                                                  | Retry-After=1.5      | RATE_LIMIT | 1500
          429 | {}                                                                  | retry-after-ms=20    | RATE_LIMIT | 20
          429 | {}                                                                  | Retry-After=-1       | RATE_LIMIT | 0
          429 | [{"error":{"details":[{"quotaId":"InPerMinute"},{"retryDelay":"7s"}]}}] |                  | RATE_LIMIT | 7000
          429 | [{"error":{"details":[{"quotaId":"GenerateRequestsPerDayPerProject"}]}}] |                 | FATAL      | 0
          429 | {"error":{"type":"insufficient_quota","code":null}}                 | x-should-retry=true  | FATAL      | 0
          429 | {"error":{"details":{"error_code":"enforced_spend_limit_reached"}}} |                      | FATAL      | 0
          429 | {"error":{"code":"1113","message":"Recharge."}}                     |                      | FATAL      | 0
          402 | {}                                                                  |                      | FATAL      | 0
          402 | {}                                                                  | Retry-After=2        | RATE_LIMIT | 2000
          408 | ''                                                                  |                      | TRANSIENT  | 0
          409 | ''                                                                  |                      | TRANSIENT  | 0
          502 | <html>Bad gateway</html>                                            |                      | TRANSIENT  | 0
          529 | {"error":{"type":"overloaded_error"}}                               |                      | TRANSIENT  | 0
          500 | {}                                                                  | x-should-retry=false | PERMANENT  | 0
          400 | {}                                                                  | x-should-retry=true  | TRANSIENT  | 0
          400 | {"error":{"message":"Unknown parameter"}}                           |                      | FATAL      | 0
          400 | {"error":{"message":"max_tokens is too large: 99999. The maximum context length is 4096"}} | | FATAL    | 0
          401 | {}                                                                  |                      | FATAL      | 0
          404 | {}                                                                  |                      | FATAL      | 0
          307 | ''                                                                  |                      | FATAL      | 0
          """)
  void classifiesAndCountsNothing(int status, String body, String header, Kind kind, long millis) {
    InfrastructureException error = thrown(status, body, header);

    assertThat(error.kind()).isEqualTo(kind);
    assertThat(error.retryAfter()).isEqualTo(Duration.ofMillis(millis));
    assertThat(step.usage()).isEmpty();
  }

  @Test
  void retryAfterMayBeADate() {
    String date =
        DateTimeFormatter.RFC_1123_DATE_TIME.format(ZonedDateTime.now(ZoneOffset.UTC).plusHours(1));

    assertThat(thrown(503, "", "Retry-After=" + date).retryAfter())
        .isBetween(Duration.ofMinutes(50), Duration.ofHours(1));
  }

  @Test
  void aWrongModelNameSaysWhatToCheck() {
    assertThat(
            thrown(
                404,
                "{\"error\":{\"message\":\"No such model.\",\"code\":\"model_not_found\"}}",
                null))
        .hasMessage(
            """
            m answered 404: No such model. (model_not_found)
            Check the model's name and the address, which for a model often ends in /v1.\
            """);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "context_length_exceeded",
        "exceed_context_size_error",
        "prompt is too long: 9 tokens"
      })
  void anOversizedPromptIsTheAgentsFailureAndFree(String words) {
    assertThatThrownBy(() -> new ProviderError("m", 400, words, Map.of()).settle(step))
        .isInstanceOf(IllegalStateException.class)
        .hasMessage("The prompt is too long for m: " + words);
    assertThat(step.usage()).containsExactly(Usage.FREE);
  }

  @Test
  void aFilteredPromptIsARefusalOfUnknownCost() {
    Answer answer =
        new ProviderError("m", 400, "{\"error\":{\"code\":\"content_filter\"}}", Map.of())
            .settle(step);

    assertThat(answer.ending()).isEqualTo(Answer.Ending.REFUSED);
    assertThat(step.usage()).containsExactly(Usage.UNKNOWN);
  }
}
