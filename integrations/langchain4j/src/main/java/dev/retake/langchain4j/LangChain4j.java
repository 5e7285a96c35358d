package dev.retake.langchain4j;

import dev.langchain4j.model.chat.ChatModel;
import dev.retake.agent.Agent;
import dev.retake.model.Deadline;
import java.time.Duration;
import java.util.function.Function;

/**
 * Makes an agent of a LangChain4j model or AI service. An agent also serves as a reflector, through
 * {@code Reflector.backedBy}, and as a judge.
 *
 * <p>Build models with {@code maxRetries(0)}. Retake retries by itself, and can't count or pace the
 * attempts that a model makes on its own.
 */
public final class LangChain4j {
  private LangChain4j() {}

  /** Sends the instructions as the system message. Tool calls are reported, not run. */
  public static Agent agent(ChatModel model) {
    return agent(model, Deadline.DEFAULT);
  }

  /** With another deadline than 240 s for each call of the model, its own retries included. */
  public static Agent agent(ChatModel model, Duration deadline) {
    return new ChatModelAgent(model, new Deadline(deadline));
  }

  /**
   * Calls a method of an AI service, as in {@code service(assistant::chat)}. Usage and tool calls
   * are read from a {@code Result}, or come from a {@link #metered} model.
   */
  public static Agent service(Function<String, ?> method) {
    return new ServiceAgent(method);
  }

  /**
   * A model to build an AI service on, so that each of its calls counts as it returns: whatever the
   * method's return type, and even if the service then throws.
   */
  public static ChatModel metered(ChatModel model) {
    return metered(model, Deadline.DEFAULT);
  }

  /** With another deadline than 240 s for each call of the model, its own retries included. */
  public static ChatModel metered(ChatModel model, Duration deadline) {
    return new MeteredModel(model, new Deadline(deadline));
  }
}
