package dev.retake.model;

import dev.retake.agent.Answer.Ending;
import dev.retake.agent.InfrastructureException;
import dev.retake.agent.InfrastructureException.Kind;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the word with which a provider says why a reply ended. */
public final class FinishReason {
  private FinishReason() {}

  /** The reason in a whole reply, in the shape of OpenAI or Anthropic. */
  public static Optional<String> inReply(String json) {
    LooseJson reply = LooseJson.parse(json);
    LooseJson reason =
        reply.get("choices").first().get("finish_reason").or(reply.get("stop_reason"));
    return reason.present() ? Optional.of(reason.text()) : Optional.empty();
  }

  /** Throws InfrastructureException if the provider broke off, so record the usage first. */
  public static Ending ending(@Nullable String reason) {
    String word = reason == null ? "" : reason.toLowerCase(Locale.ROOT).replaceFirst(":.*", "");
    return switch (word) {
      case "length", "max_tokens", "model_length", "model_context_window_exceeded" ->
          Ending.TRUNCATED;
      case "content_filter",
          "content_filtered",
          "refusal",
          "sensitive",
          "safety",
          "recitation",
          "blocklist",
          "prohibited_content",
          "spii",
          "guardrail_intervened" ->
          Ending.REFUSED;
      case "error", "network_error", "insufficient_system_resource", "abort" ->
          throw new InfrastructureException(
              Kind.TRANSIENT, "The provider broke off its reply, with the reason " + reason + ".");
      default -> Ending.COMPLETE;
    };
  }
}
