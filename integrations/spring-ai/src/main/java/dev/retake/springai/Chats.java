package dev.retake.springai;

import static java.util.Objects.requireNonNullElse;

import dev.retake.agent.Answer;
import dev.retake.agent.Request;
import dev.retake.agent.ToolCall;
import dev.retake.cost.Tokens;
import dev.retake.cost.Usage;
import dev.retake.model.Adapters;
import dev.retake.model.FinishReason;
import dev.retake.model.ProviderUsage;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.ai.chat.messages.AssistantMessage;
import org.springframework.ai.chat.messages.Message;
import org.springframework.ai.chat.messages.SystemMessage;
import org.springframework.ai.chat.messages.UserMessage;
import org.springframework.ai.chat.model.ChatResponse;
import org.springframework.ai.chat.model.Generation;
import org.springframework.ai.chat.prompt.ChatOptions;

/** Translates between Retake's requests and answers and Spring AI's. */
final class Chats {
  private Chats() {}

  static List<Message> messages(Request request) {
    Message user = new UserMessage(request.prompt());
    return request.instructions().isBlank()
        ? List.of(user)
        : List.of(new SystemMessage(request.instructions()), user);
  }

  static Usage usage(ChatResponse response, @Nullable ChatOptions options) {
    String askedFor = options == null ? null : options.getModel();
    var usage = response.getMetadata().getUsage();
    long read = requireNonNullElse(usage.getCacheReadInputTokens(), 0L);
    long written = requireNonNullElse(usage.getCacheWriteInputTokens(), 0L);
    Object own = usage.getNativeUsage();
    // Anthropic and Bedrock count the cache apart from the input.
    boolean apart =
        Adapters.get(own, "cacheReadInputTokens")
            .or(() -> Adapters.get(own, "cacheCreationInputTokens"))
            .isPresent();
    Tokens tokens =
        ProviderUsage.balanced(
            usage.getPromptTokens() + (apart ? read + written : 0),
            read,
            Math.max(written, Adapters.count(own, "promptTokensDetails", "cacheWriteTokens")),
            usage.getCompletionTokens(),
            Adapters.count(own, "completionTokensDetails", "reasoningTokens"),
            apart ? 0 : usage.getTotalTokens());
    return new Usage(
        askedFor == null ? response.getMetadata().getModel() : askedFor, tokens, null, null);
  }

  static Answer answer(ChatResponse response) {
    List<Generation> parts = response.getResults();
    if (parts.isEmpty()) {
      return Answer.of("");
    }
    // Where a reply comes in several generations, the thinking comes first.
    Generation last = parts.get(parts.size() - 1);
    AssistantMessage message = last.getOutput();
    if (message.getMetadata().get("refusal") instanceof String refusal && !refusal.isBlank()) {
      return Answer.of(refusal).withEnding(Answer.Ending.REFUSED);
    }
    return new Answer(
        requireNonNullElse(message.getText(), ""),
        message.getToolCalls().stream()
            .map(call -> ToolCall.of(call.name(), call.arguments()))
            .toList(),
        FinishReason.ending(last.getMetadata().getFinishReason()));
  }
}
