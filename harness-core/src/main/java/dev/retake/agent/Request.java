package dev.retake.agent;

import org.jspecify.annotations.Nullable;

/**
 * All that an agent is given. It never holds a task's expected value or tests.
 *
 * @param instructions standing instructions, such as a system prompt; empty if there are none
 * @param input the task's input
 * @param prompt what to send to a model: the input, with whatever the arm adds after a failure
 * @param history the parts that the arm put into the prompt, for agents that want them apart
 * @param replySchema a JSON Schema that the reply should follow, if the caller needs JSON
 */
public record Request(
    Step step,
    String instructions,
    String input,
    String prompt,
    History history,
    @Nullable String replySchema) {

  /** A request outside any experiment. */
  public static Request of(String prompt) {
    return of(Step.alone("task", Role.AGENT), prompt);
  }

  /** A request made in the course of a step, as by a reflector or a judge. */
  public static Request of(Step step, String prompt) {
    return new Request(step, "", prompt, prompt, History.NONE, null);
  }

  /** The task's id. */
  public String task() {
    return step.trial().task();
  }

  public int epoch() {
    return step.trial().epoch();
  }

  public int round() {
    return step.round();
  }

  public Request withPrompt(String text) {
    return new Request(step, instructions, input, text, history, replySchema);
  }

  public Request withInstructions(String text) {
    return new Request(step, text, input, prompt, history, replySchema);
  }

  public Request withReplySchema(String schema) {
    return new Request(step, instructions, input, prompt, history, schema);
  }
}
