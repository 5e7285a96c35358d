package dev.retake.check;

import dev.retake.agent.Request;
import dev.retake.agent.Role;
import dev.retake.agent.Step;
import dev.retake.agent.ToolCall;
import dev.retake.task.Task;
import java.util.List;

/**
 * One answer to be judged, with its task.
 *
 * @param given what the agent was sent beyond the input, so that repeating it can earn nothing
 */
public record Attempt(
    Task task, String answer, List<ToolCall> toolCalls, Step step, List<String> given) {
  public Attempt(Task task, String answer, List<ToolCall> toolCalls, Step step) {
    this(task, answer, toolCalls, step, List.of());
  }

  /** An attempt outside any experiment, for calling a check directly. */
  public static Attempt of(Task task, String answer) {
    return new Attempt(task, answer, List.of(), Step.alone(task.id(), Role.JUDGE));
  }

  public Attempt withToolCalls(List<ToolCall> calls) {
    return new Attempt(task, answer, List.copyOf(calls), step, given);
  }

  /** Notes the request that this answers. */
  public Attempt answering(Request request) {
    return new Attempt(
        task, answer, toolCalls, step, List.of(request.instructions(), request.prompt()));
  }
}
