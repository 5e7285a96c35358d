package dev.retake.model;

import static java.util.Objects.requireNonNull;

import dev.retake.input.Fields;
import java.net.URI;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A preset for an OpenAI-compatible API: its address, key variable and dialect. */
public enum Provider {
  OPENAI("openai", "https://api.openai.com/v1", "OPENAI_API_KEY"),
  AZURE("azure", null, "AZURE_OPENAI_API_KEY"),
  ANTHROPIC("anthropic", "https://api.anthropic.com/v1", "ANTHROPIC_API_KEY"),
  GEMINI("gemini", "https://generativelanguage.googleapis.com/v1beta/openai", "GEMINI_API_KEY"),
  OPENROUTER("openrouter", "https://openrouter.ai/api/v1", "OPENROUTER_API_KEY"),
  DEEPSEEK("deepseek", "https://api.deepseek.com", "DEEPSEEK_API_KEY"),
  GLM("glm", "https://api.z.ai/api/paas/v4", "ZAI_API_KEY"),
  OLLAMA("ollama", "http://127.0.0.1:11434/v1", null),
  VLLM("vllm", "http://127.0.0.1:8000/v1", null),
  LLAMA_CPP("llama.cpp", "http://127.0.0.1:8080/v1", null),
  /** Any other server. It gets a key only if one is named. */
  COMPATIBLE("compatible", null, null);

  private final String word;
  private final @Nullable String baseUrl;
  private final @Nullable String keyVariable;

  Provider(String word, @Nullable String baseUrl, @Nullable String keyVariable) {
    this.word = word;
    this.baseUrl = baseUrl;
    this.keyVariable = keyVariable;
  }

  /** The provider that is named, or else the one that the address belongs to. */
  static Provider from(Fields model) {
    if (model.has("provider")) {
      Map<String, Provider> byWord = new LinkedHashMap<>();
      Stream.of(values()).forEach(provider -> byWord.put(provider.word, provider));
      return requireNonNull(byWord.get(model.choice("provider", byWord.keySet())));
    }
    if (!model.has("baseUrl")) {
      return OPENAI;
    }
    String url = model.text("baseUrl");
    if (url.matches("https://[\\w-]+\\.openai\\.azure\\.com(/.*)?")) {
      return AZURE;
    }
    return Stream.of(values()).filter(p -> p.hosts(url)).findFirst().orElse(COMPATIBLE);
  }

  private boolean hosts(String url) {
    return baseUrl != null
        && keyVariable != null
        && (url + "/").startsWith("https://" + URI.create(baseUrl).getHost() + "/");
  }

  String baseUrl(Fields model) {
    return baseUrl == null ? model.text("baseUrl") : model.text("baseUrl", baseUrl);
  }

  @Nullable String keyVariable() {
    return keyVariable;
  }

  String keyHeader() {
    return this == AZURE ? "api-key" : "Authorization";
  }

  String maxTokensField() {
    return this == OPENAI || this == AZURE ? "max_completion_tokens" : "max_tokens";
  }

  @Override
  public String toString() {
    return word;
  }
}
