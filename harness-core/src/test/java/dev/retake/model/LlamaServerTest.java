package dev.retake.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.agent.Answer;
import dev.retake.agent.Request;
import dev.retake.cost.Usage;
import dev.retake.testing.LlamaServer;
import dev.retake.testing.ReflectArmOnLlama;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LlamaServerTest {
  @TempDir Path folder;

  private static Model.Builder tiny(String url) {
    return Model.named(LlamaServer.MODEL).provider(Provider.LLAMA_CPP).baseUrl(url).temperature(0);
  }

  @Test
  void theReflectArmsTokensAreTheServers() throws Exception {
    ReflectArmOnLlama.assertTokensAreTheServers(folder, url -> tiny(url).maxTokens(16).build());
  }

  @Test
  void schemasLimitsAndErrorsMeanWhatTheClientTakesThemFor() throws Exception {
    try (var server = LlamaServer.start(folder)) {
      Model model = tiny(server.baseUrl()).maxTokens(300).build();
      String schema =
          """
          {"type":"object","required":["word"],"additionalProperties":false,
           "properties":{"word":{"type":"string","maxLength":5}}}\
          """;
      Request oversized = Request.of("word ".repeat(5000));

      assertThat(
              LooseJson.parse(model.answer(Request.of("Hi").withReplySchema(schema)).text()).map())
          .containsOnlyKeys("word");
      assertThat(tiny(server.baseUrl()).maxTokens(2).build().answer(Request.of("Hi")).ending())
          .isEqualTo(Answer.Ending.TRUNCATED);
      assertThatThrownBy(() -> model.answer(oversized))
          .isInstanceOf(IllegalStateException.class)
          .hasMessageContaining("too long");
      assertThat(oversized.step().usage()).containsExactly(Usage.FREE);
      assertThatThrownBy(() -> tiny(server.baseUrl() + "/wrong").build().answer(Request.of("Hi")))
          .hasMessageContaining("Check the model's name and the address");
    }
  }
}
