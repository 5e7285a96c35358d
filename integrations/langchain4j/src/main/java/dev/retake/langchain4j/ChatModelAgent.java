package dev.retake.langchain4j;

import static java.util.Objects.requireNonNullElse;

import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.SystemMessage;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.model.ModelProvider;
import dev.langchain4j.model.chat.Capability;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.request.ChatRequestParameters;
import dev.langchain4j.model.chat.request.ResponseFormat;
import dev.langchain4j.model.chat.request.ResponseFormatType;
import dev.langchain4j.model.chat.request.json.JsonRawSchema;
import dev.langchain4j.model.chat.request.json.JsonSchema;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.agent.Described;
import dev.retake.agent.Description;
import dev.retake.agent.Request;
import dev.retake.model.Adapters;
import dev.retake.model.Deadline;
import java.util.ArrayList;
import java.util.List;

/** Asks a chat model once for each request. */
record ChatModelAgent(ChatModel model, Deadline deadline) implements Agent, Described {
  @Override
  public Answer answer(Request request) {
    ChatRequest chat = chatRequest(request);
    ChatResponse response;
    try {
      response = deadline.run(request.step(), () -> model.chat(chat));
    } catch (RuntimeException e) {
      return Failures.settle(e, request.step(), true);
    }
    request.step().record(Responses.usage(response, model.defaultRequestParameters().modelName()));
    return new Answer(
        requireNonNullElse(response.aiMessage().text(), ""),
        Responses.toolCalls(response),
        Responses.ending(response));
  }

  private ChatRequest chatRequest(Request request) {
    List<ChatMessage> messages = new ArrayList<>();
    if (!request.instructions().isBlank()) {
      messages.add(SystemMessage.from(request.instructions()));
    }
    messages.add(UserMessage.from(request.prompt()));
    ChatRequest.Builder chat = ChatRequest.builder().messages(messages);
    String schema = request.replySchema();
    if (schema != null
        && model.supportedCapabilities().contains(Capability.RESPONSE_FORMAT_JSON_SCHEMA)) {
      JsonSchema reply =
          JsonSchema.builder().name("reply").rootElement(JsonRawSchema.from(schema)).build();
      chat.responseFormat(
          ResponseFormat.builder().type(ResponseFormatType.JSON).jsonSchema(reply).build());
    }
    return chat.build();
  }

  @Override
  public Description description() {
    ChatRequestParameters set = model.defaultRequestParameters();
    return Adapters.describe(
        "langchain4j",
        set.modelName(),
        set.temperature(),
        set.maxOutputTokens(),
        model.provider() != ModelProvider.OLLAMA);
  }
}
