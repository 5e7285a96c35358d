package dev.retake.langchain4j;

import dev.langchain4j.model.ModelProvider;
import dev.langchain4j.model.chat.Capability;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.ChatRequestOptions;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.request.ChatRequestParameters;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.retake.agent.Step;
import dev.retake.model.Deadline;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Records each call against the step that its thread is working on. */
record MeteredModel(ChatModel model, Deadline deadline) implements ChatModel {
  private static final ThreadLocal<Meter> CURRENT = new ThreadLocal<>();

  /** What the metered models did during one call of a service. */
  static final class Meter {
    final List<ChatResponse> responses = new ArrayList<>();
    boolean modelFailed;
    private final Step step;

    Meter(Step step) {
      this.step = step;
    }

    @Nullable Object during(Supplier<?> work) {
      CURRENT.set(this);
      try {
        return work.get();
      } finally {
        CURRENT.remove();
      }
    }
  }

  @Override
  public ChatResponse chat(ChatRequest request) {
    return count(request, () -> model.chat(request));
  }

  @Override
  public ChatResponse chat(ChatRequest request, ChatRequestOptions options) {
    return count(request, () -> model.chat(request, options));
  }

  private ChatResponse count(ChatRequest request, Supplier<ChatResponse> call) {
    Meter meter = CURRENT.get();
    if (meter == null) {
      return call.get();
    }
    meter.modelFailed = true;
    ChatResponse response = deadline.run(meter.step, call);
    meter.modelFailed = false;
    String name = defaultRequestParameters().overrideWith(request.parameters()).modelName();
    meter.step.record(Responses.usage(response, name));
    meter.responses.add(response);
    return response;
  }

  @Override
  public ChatRequestParameters defaultRequestParameters() {
    return model.defaultRequestParameters();
  }

  @Override
  public ModelProvider provider() {
    return model.provider();
  }

  @Override
  public Set<Capability> supportedCapabilities() {
    return model.supportedCapabilities();
  }
}
