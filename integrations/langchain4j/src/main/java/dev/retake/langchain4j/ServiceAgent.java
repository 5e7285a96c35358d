package dev.retake.langchain4j;

import static java.util.Objects.requireNonNullElse;

import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.service.Result;
import dev.langchain4j.service.tool.ToolExecution;
import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.agent.InfrastructureException;
import dev.retake.agent.Request;
import dev.retake.agent.ToolCall;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Calls a method of an AI service, which may call its model and tools many times. */
record ServiceAgent(Function<String, ?> method) implements Agent {
  @Override
  public Answer answer(Request request) {
    // The service owns its system message.
    String prompt =
        request.instructions().isBlank()
            ? request.prompt()
            : request.instructions() + "\n\n" + request.prompt();
    var meter = new MeteredModel.Meter(request.step());
    List<ChatResponse> responses = meter.responses;
    Object returned;
    try {
      returned = meter.during(() -> method.apply(prompt));
    } catch (RuntimeException e) {
      if (prompt.contains("{{")
          && String.valueOf(e.getMessage()).startsWith("Value for the variable")) {
        // Later rounds quote code and feedback, so scoring this would count against some arms only.
        throw new InfrastructureException(
            InfrastructureException.Kind.FATAL,
            "The AI service read {{...}} in a prompt as a template. Annotate its method with"
                + " @UserMessage(\"{{it}}\"). "
                + e.getMessage());
      }
      return Failures.settle(e, request.step(), meter.modelFailed);
    }
    List<ToolCall> calls =
        responses.stream().flatMap(r -> Responses.toolCalls(r).stream()).toList();
    if (returned instanceof Result<?> result) {
      if (responses.isEmpty()) {
        responses.addAll(responses(result));
        responses.forEach(response -> request.step().record(Responses.usage(response, null)));
      }
      calls = result.toolExecutions().stream().map(ServiceAgent::toolCall).toList();
      returned = result.content();
    }
    return new Answer(
        returned == null ? "" : text(returned),
        calls,
        responses.isEmpty()
            ? Answer.Ending.COMPLETE
            : Responses.ending(responses.get(responses.size() - 1)));
  }

  private static List<ChatResponse> responses(Result<?> result) {
    return Stream.concat(
            result.intermediateResponses().stream(), Stream.ofNullable(result.finalResponse()))
        .toList();
  }

  private static ToolCall toolCall(ToolExecution run) {
    return new ToolCall(
        run.request().name(),
        requireNonNullElse(run.request().arguments(), "{}"),
        !run.hasFailed());
  }

  private static String text(Object value) {
    if (value instanceof CharSequence || value instanceof Enum) {
      return value.toString();
    }
    // LangChain4j's own mapper knows the private fields and dates of what it has just parsed.
    return dev.langchain4j.internal.Json.toJson(value);
  }
}
