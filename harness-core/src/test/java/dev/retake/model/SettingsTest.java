package dev.retake.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.agent.Description;
import dev.retake.cost.Endpoint;
import dev.retake.input.BadInputException;
import dev.retake.input.Fields;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No test here makes a call: requests are only built and inspected. */
class SettingsTest {
  @TempDir Path folder;

  private Description describe(String yaml) throws IOException {
    return Description.of(
        Agents.from(Fields.read(Files.writeString(folder.resolve("e.yaml"), yaml))));
  }

  @ParameterizedTest
  @CsvSource({
    "OPENAI, https://api.openai.com/v1, true, max_completion_tokens",
    "ANTHROPIC, https://api.anthropic.com/v1, true, max_tokens",
    "GEMINI, https://generativelanguage.googleapis.com/v1beta/openai, true, max_tokens",
    "OPENROUTER, https://openrouter.ai/api/v1, true, max_tokens",
    "DEEPSEEK, https://api.deepseek.com, true, max_tokens",
    "GLM, https://api.z.ai/api/paas/v4, true, max_tokens",
    "OLLAMA, http://127.0.0.1:11434/v1, false, max_tokens",
    "VLLM, http://127.0.0.1:8000/v1, false, max_tokens",
    "LLAMA_CPP, http://127.0.0.1:8080/v1, false, max_tokens"
  })
  void presetsKnowTheirAddressAndDialect(
      Provider provider, String base, boolean remote, String limitField) {
    Model model = Model.named("m").provider(provider).apiKey("k").maxTokens(9).build();
    HttpRequest request = model.service().request(Map.of());

    assertThat(request.uri()).hasToString(base + "/chat/completions");
    assertThat(request.headers().allValues("Authorization")).containsExactly("Bearer k");
    assertThat(model.description().settings()).containsEntry(limitField, "9");
    assertThat(model.description().endpoints())
        .containsExactly(new Endpoint("m", remote, null, provider == Provider.OPENROUTER, 9, 1));
  }

  @Test
  void azureKeepsItsQueryAndHasItsOwnKeyHeader() {
    String base = "https://mine.openai.azure.com/openai/deployments/d";
    HttpRequest request =
        Model.named("d")
            .baseUrl(base + "/?api-version=2024-10-21")
            .apiKey("k")
            .build()
            .service()
            .request(Map.of());

    assertThat(request.uri()).hasToString(base + "/chat/completions?api-version=2024-10-21");
    assertThat(request.headers().map()).containsOnlyKeys("api-key", "Content-Type");
  }

  @ParameterizedTest
  @CsvSource({
    ", OPENAI",
    "https://api.deepseek.com/v1, DEEPSEEK",
    "https://api.openai.com.example.org/v1, COMPATIBLE",
    "http://api.openai.com/v1, COMPATIBLE",
    "http://127.0.0.1:8080/v1, COMPATIBLE"
  })
  void aProvidersKeyGoesOnlyToItsOwnHost(String url, Provider provider) {
    assertThat(Provider.from(Fields.of(url == null ? Map.of() : Map.of("baseUrl", url), "model")))
        .isEqualTo(provider);
  }

  @Test
  void aNameAloneIsAModel() {
    assertThat(Agents.from(Fields.of(Map.of("model", "gpt-x"), "agent")))
        .hasToString("gpt-x at https://api.openai.com/v1/chat/completions");
  }

  @Test
  void yamlAndJavaDescribeTheSameModel() throws IOException {
    Description fromYaml =
        describe(
            """
            model:
              name: m
              baseUrl: http://localhost:9/v1/
              temperature: 0
              tools: [{name: add, description: Adds., parameters: {type: object}}]
              parameters: {seed: 7, service_tier: flex}
            """);
    Model fromJava =
        Model.named("m")
            .baseUrl("http://localhost:9/v1")
            .temperature(0)
            .tool("add", "Adds.", "{\"type\":\"object\"}")
            .parameter("seed", 7)
            .parameter("service_tier", "flex")
            .build();

    assertThat(fromYaml).isEqualTo(fromJava.description());
    assertThat(fromYaml.endpoints()).extracting(Endpoint::model).containsExactly("m@flex");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {}                                                         | exactly one of model, command, http and replay, but has none
          {model: m, command: [a]}                                   | but has model and command
          {modle: m}                                                 | Did you mean "model"?
          model: {name: m, apiKeyEnv: RETAKE_UNSET}                  | the environment variable RETAKE_UNSET is not set
          model: {name: m, apiKeyEnv: sk-pasted-secret}              | Give the variable's name, not the key
          model: {name: m, apiKey: sk-pasted-secret}                 | Did you mean "apiKeyEnv"?
          model: {name: m, provider: olama}                          | Did you mean "ollama"?
          model: {name: m, provider: azure}                          | "model.baseUrl" is missing
          model: {name: m, baseUrl: 'localhost:8080'}                | must be an address such as
          model: {name: m, baseUrl: 'http://me:sk-pasted-secret@h/'} | with no user name or password
          model: {name: m, maxTokens: 0}                             | must be at least 1, but was 0
          model: {name: m, seconds: 0}                               | must be from 0.001
          model: {name: m, price: {input: 1}}                        | "model.price.output" is missing
          model: {name: m, price: {input: -1, output: 1}}            | must not be negative
          model: {name: m, parameters: {stream: true}}               | Retake sets "stream" itself
          model: {name: m, headers: {Host: h}}                       | the header "Host" can't be sent
          model: {name: m, temperature: 1, parameters: {temperature: 0}} | Keep one
          command: python3 agent.py                                  | give it as a list
          command: []                                                | a command needs a program
          http: {url: 'http://127.0.0.1:9', apiKeyEnv: RETAKE_UNSET} | RETAKE_UNSET is not set
          """)
  void badSettingsSayWhereAndWhatAndQuoteNoKey(String yaml, String message) {
    assertThatThrownBy(() -> describe(yaml))
        .isInstanceOf(BadInputException.class)
        .message()
        .contains("e.yaml:1: ", message)
        .doesNotContain("pasted-secret");
  }
}
