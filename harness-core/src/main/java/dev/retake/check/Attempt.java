package dev.retake.check;

import dev.retake.agent.Role;
import dev.retake.agent.Step;
import dev.retake.agent.ToolCall;
import dev.retake.task.Task;
import java.util.List;

/** One answer to be judged, with its task. */
public record Attempt(Task task, String answer, List<ToolCall> toolCalls, Step step) {
  /** An attempt outside any experiment, for calling a check directly. */
  public static Attempt of(Task task, String answer) {
    return new Attempt(task, answer, List.of(), Step.alone(task.id(), Role.JUDGE));
  }

  public Attempt withToolCalls(List<ToolCall> calls) {
    return new Attempt(task, answer, List.copyOf(calls), step);
  }
}
