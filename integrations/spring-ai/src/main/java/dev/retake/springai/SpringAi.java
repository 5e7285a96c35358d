package dev.retake.springai;

import dev.retake.agent.Agent;
import dev.retake.model.Deadline;
import java.time.Duration;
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
    return agent(model, Deadline.DEFAULT);
  }

  /** With another deadline than 240 s for each call of the model, its own retries included. */
  public static Agent agent(ChatModel model, Duration deadline) {
    return new ChatModelAgent(model, new Deadline(deadline));
  }

  /** Keeps the client's system message, advisors and tools, and counts each call that it makes. */
  public static Agent agent(ChatClient client) {
    return agent(client, Deadline.DEFAULT);
  }

  /** With another deadline than 240 s for each call of the model, its own retries included. */
  public static Agent agent(ChatClient client, Duration deadline) {
    return new ChatClientAgent(client, new Deadline(deadline));
  }
}
