package dev.retake.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.input.BadInputException;
import dev.retake.input.Json;
import dev.retake.task.Task;
import dev.retake.testing.MockReply;
import dev.retake.testing.MockServer;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonChecksTest {
  private static final Task TASK = Task.of("t", "q", "{\"city\":\"Paris\",\"n\":[1,2],\"x\":null}");
  private static final String SCHEMA =
      """
      {"type":"object","required":["name"],"properties":{"age":{"$ref":"#/$defs/age"},
       "kind":{"enum":["secret"]},"day":{"format":"date"}},"$defs":{"age":{"minimum":0}}}
      """;

  private static CheckResult run(Check check, String answer) throws Exception {
    return check.check(Attempt.of(TASK, answer));
  }

  @Test
  void equalityIgnoresKeyOrderNumberSpellingAndAFence() throws Exception {
    assertThat(
            run(
                    Checks.json(),
                    "Here:\n```json\n{\"x\":null,\"n\":[1.0,2e0],\"city\":\"Paris\"}\n```\nDone.")
                .passed())
        .isTrue();
  }

  @Test
  void feedbackGivesPathsAndNoValues() throws Exception {
    CheckResult result = run(Checks.json(), "{\"city\":\"Rome\",\"n\":[1,\"2\",3],\"a b\":1}");
    assertThat(result.feedback())
        .isEqualTo(
            "In the JSON, $.city differs; $.n[1] differs; $.n has the wrong length; $.x is missing;"
                + " $[\"a b\"] is unexpected.");
    assertThat(result.score()).isEqualTo(1.0 / 6);
  }

  @Test
  void extraKeysCanBeAllowed() throws Exception {
    String answer = "{\"city\":\"Paris\",\"n\":[1,2],\"x\":null,\"y\":1}";
    assertThat(run(Checks.json(), answer).passed()).isFalse();
    assertThat(run(Checks.json().extraKeys(), answer).passed()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "{\"a\":1,\"a\":2}",
        "{} {}",
        "{\"a\":",
        "```\n{}\n```\n```\n{}\n```",
        "```\n```"
      })
  void anythingButOneValueFails(String answer) throws Exception {
    assertThat(run(Checks.jsonSchema("true"), answer).feedback())
        .startsWith("The reply must be one JSON value");
  }

  @Test
  void aSchemaNamesEachBrokenRuleButNotTheAllowedValues() throws Exception {
    Check check = Checks.jsonSchema(SCHEMA);
    assertThat(run(check, "{\"name\":1,\"age\":3,\"day\":\"2024-02-29\"}").passed()).isTrue();
    assertThat(run(check, "{\"age\":-1,\"kind\":\"x\",\"day\":\"2023-02-29\"}").feedback())
        .contains(
            "$.age: must have a minimum", "$.kind: is not an allowed value", "$.day", "'name'")
        .doesNotContain("secret");
  }

  @Test
  void anEndlessSchemaIsAnError() {
    assertThatThrownBy(() -> run(Checks.jsonSchema("{\"$ref\":\"#\"}"), "1"))
        .hasMessageContaining("without end");
  }

  @Test
  void anOlderDraftIsFollowedAndAMistakenSchemaIsRefused() throws Exception {
    Check tuple =
        Checks.jsonSchema(
            "{\"$schema\":\"http://json-schema.org/draft-07/schema#\",\"items\":[{\"type\":\"string\"}]}");
    assertThat(run(tuple, "[\"a\",1]").passed()).isTrue();
    assertThat(run(tuple, "[1]").passed()).isFalse();
    assertThatThrownBy(
            () -> Checks.jsonSchema().validate(TASK.with("schema", Map.of("type", "strng"))))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("the schema is not valid");
  }

  @ParameterizedTest
  @ValueSource(strings = {"$ref", "$schema"})
  void aRemoteSchemaIsRefusedAndNeverFetched(String keyword) throws Exception {
    try (MockServer server = MockServer.answering(call -> MockReply.text("{}"))) {
      assertThatThrownBy(
              () -> Checks.jsonSchema(Json.write(Map.of(keyword, server.baseUrl() + "/s.json"))))
          .hasMessageContaining("nothing outside it is ever fetched");
      assertThat(server.calls()).isEmpty();
    }
  }
}
