package dev.retake.springai;

import dev.retake.agent.Agent;
import org.springframework.ai.chat.client.ChatClient;
import org.springframework.ai.chat.model.ChatModel;

/**
 * Makes an agent of a Spring AI model or client. An agent also serves as a reflector, through
 * {@code Reflector.backedBy}, and as a judge.
 *
 * <p>Give models {@code maxRetries(0)}. Retake retries by itself, and can't count or pace the
 * attempts that a model makes on its own.
 */
public final class SpringAi {
  private SpringAi() {}

  /** Sends the instructions as the system message. Tool calls are reported, not run. */
  public static Agent agent(ChatModel model) {
    return new ChatModelAgent(model);
  }

  /** Keeps the client's system message, advisors and tools, and counts each call that it makes. */
  public static Agent agent(ChatClient client) {
    return new ChatClientAgent(client);
  }
}
