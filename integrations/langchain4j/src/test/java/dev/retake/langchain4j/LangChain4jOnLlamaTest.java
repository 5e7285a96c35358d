package dev.retake.langchain4j;

import dev.langchain4j.model.openai.OpenAiChatModel;
import dev.retake.testing.LlamaServer;
import dev.retake.testing.ReflectArmOnLlama;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LangChain4jOnLlamaTest {
  @Test
  void theReflectArmsTokensAreTheServers(@TempDir Path folder) throws Exception {
    var model =
        OpenAiChatModel.builder()
            .modelName(LlamaServer.MODEL)
            .temperature(0.0)
            .maxTokens(16)
            .maxRetries(0);

    ReflectArmOnLlama.assertTokensAreTheServers(
        folder, url -> LangChain4j.agent(model.baseUrl(url).build()));
  }
}
