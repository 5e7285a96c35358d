package dev.retake.springai;

import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.agent.Request;
import dev.retake.agent.Step;
import dev.retake.agent.ToolCall;
import dev.retake.model.Deadline;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.springframework.ai.chat.client.ChatClient;
import org.springframework.ai.chat.client.ChatClientRequest;
import org.springframework.ai.chat.client.ChatClientResponse;
import org.springframework.ai.chat.client.advisor.api.CallAdvisor;
import org.springframework.ai.chat.client.advisor.api.CallAdvisorChain;
import org.springframework.ai.chat.model.ChatResponse;

/** Asks a chat client, whose advisors may call the model and tools many times. */
record ChatClientAgent(ChatClient client, Deadline deadline) implements Agent {
  @Override
  public Answer answer(Request request) {
    var meter = new Meter(request.step(), deadline);
    ChatResponse response;
    try {
      // Messages, unlike user(text), are never read as templates.
      response =
          client.prompt().messages(Chats.messages(request)).advisors(meter).call().chatResponse();
    } catch (RuntimeException e) {
      return Failures.settle(e, request.step(), meter.modelFailed);
    }
    return (response == null ? Answer.of("") : Chats.answer(response))
        .withToolCalls(meter.toolCalls);
  }

  /** Sits next to the model, inside any tool loop, so that it sees each call once. */
  private static final class Meter implements CallAdvisor {
    private final Step step;
    private final Deadline deadline;
    private final List<ToolCall> toolCalls = new CopyOnWriteArrayList<>();
    private volatile boolean modelFailed;

    Meter(Step step, Deadline deadline) {
      this.deadline = deadline;
      this.step = step;
    }

    @Override
    public ChatClientResponse adviseCall(ChatClientRequest request, CallAdvisorChain chain) {
      modelFailed = true;
      ChatClientResponse reply = deadline.run(step, () -> chain.nextCall(request));
      modelFailed = false;
      ChatResponse response = reply.chatResponse();
      if (response != null) {
        step.record(Chats.usage(response, request.prompt().getOptions()));
        toolCalls.addAll(Chats.answer(response).toolCalls());
      }
      return reply;
    }

    @Override
    public String getName() {
      return "retake";
    }

    @Override
    public int getOrder() {
      return LOWEST_PRECEDENCE - 1;
    }
  }
}
