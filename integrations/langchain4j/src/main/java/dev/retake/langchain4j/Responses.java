package dev.retake.langchain4j;

import static java.util.Objects.requireNonNullElse;

import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.output.TokenUsage;
import dev.retake.agent.Answer;
import dev.retake.agent.ToolCall;
import dev.retake.cost.Tokens;
import dev.retake.cost.Usage;
import dev.retake.model.Adapters;
import dev.retake.model.FinishReason;
import dev.retake.model.ProviderUsage;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a response, from the provider's own JSON where LangChain4j has kept it. */
final class Responses {
  private Responses() {}

  static Usage usage(ChatResponse response, @Nullable String askedFor) {
    String model = askedFor == null ? response.modelName() : askedFor;
    return raw(response)
        .flatMap(json -> ProviderUsage.inReply(model, json))
        .orElseGet(() -> new Usage(model, tokens(response.tokenUsage()), null, null));
  }

  private static @Nullable Tokens tokens(@Nullable TokenUsage usage) {
    if (usage == null || usage.inputTokenCount() == null || usage.outputTokenCount() == null) {
      return null;
    }
    // Anthropic and Bedrock count these apart from the input.
    long read = Adapters.count(usage, "cacheReadInputTokens");
    long written =
        Adapters.count(usage, "cacheCreationInputTokens")
            + Adapters.count(usage, "cacheWriteInputTokens");
    return ProviderUsage.balanced(
        usage.inputTokenCount() + read + written,
        read
            + Adapters.count(usage, "inputTokensDetails", "cachedTokens")
            + Adapters.count(usage, "cachedContentTokenCount"),
        written + Adapters.count(usage, "inputTokensDetails", "cacheWriteTokens"),
        usage.outputTokenCount(),
        Adapters.count(usage, "outputTokensDetails", "reasoningTokens")
            + Adapters.count(usage, "thoughtsTokenCount"),
        read + written > 0 ? 0 : Adapters.count(usage, "totalTokenCount"));
  }

  static Answer.Ending ending(ChatResponse response) {
    return FinishReason.ending(
        raw(response)
            .flatMap(FinishReason::inReply)
            .orElse(String.valueOf(response.finishReason())));
  }

  static List<ToolCall> toolCalls(ChatResponse response) {
    return response.aiMessage().toolExecutionRequests().stream()
        .map(call -> ToolCall.of(call.name(), requireNonNullElse(call.arguments(), "{}")))
        .toList();
  }

  private static Optional<String> raw(ChatResponse response) {
    return Adapters.get(response.metadata(), "rawHttpResponse", "body").map(Object::toString);
  }
}
