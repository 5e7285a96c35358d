package dev.retake.springai;

import dev.retake.testing.LlamaServer;
import dev.retake.testing.ReflectArmOnLlama;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.ai.chat.client.ChatClient;
import org.springframework.ai.openai.OpenAiChatModel;
import org.springframework.ai.openai.OpenAiChatOptions;

class SpringAiOnLlamaTest {
  @Test
  void theReflectArmsTokensAreTheServers(@TempDir Path folder) throws Exception {
    var options =
        OpenAiChatOptions.builder()
            .apiKey("none")
            .model(LlamaServer.MODEL)
            .temperature(0.0)
            .maxTokens(16)
            .maxRetries(0);

    ReflectArmOnLlama.assertTokensAreTheServers(
        folder,
        url ->
            SpringAi.agent(
                ChatClient.create(
                    OpenAiChatModel.builder().options(options.baseUrl(url).build()).build())));
  }
}
