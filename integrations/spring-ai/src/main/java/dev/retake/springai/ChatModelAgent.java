package dev.retake.springai;

import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.agent.Described;
import dev.retake.agent.Description;
import dev.retake.agent.Request;
import dev.retake.model.Adapters;
import dev.retake.model.Deadline;
import org.springframework.ai.chat.model.ChatModel;
import org.springframework.ai.chat.model.ChatResponse;
import org.springframework.ai.chat.prompt.ChatOptions;
import org.springframework.ai.chat.prompt.Prompt;

/** Asks a chat model once for each request. */
record ChatModelAgent(ChatModel model, Deadline deadline) implements Agent, Described {
  @Override
  public Answer answer(Request request) {
    Prompt prompt = new Prompt(Chats.messages(request));
    ChatResponse response;
    try {
      response = deadline.run(request.step(), () -> model.call(prompt));
    } catch (RuntimeException e) {
      return Failures.settle(e, request.step(), true);
    }
    request.step().record(Chats.usage(response, model.getOptions()));
    return Chats.answer(response);
  }

  @Override
  public Description description() {
    ChatOptions set = model.getOptions();
    boolean local = model.getClass().getSimpleName().startsWith("Ollama");
    return Adapters.describe(
        "spring-ai", set.getModel(), set.getTemperature(), set.getMaxTokens(), !local);
  }
}
