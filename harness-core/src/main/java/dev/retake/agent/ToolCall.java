package dev.retake.agent;

import org.jspecify.annotations.Nullable;

/**
 * A tool that the agent called, or asked to have called.
 *
 * @param arguments as the agent wrote them, normally a JSON object
 * @param succeeded null if the tool was not run, or the result is unknown
 */
public record ToolCall(String name, String arguments, @Nullable Boolean succeeded) {
  public static ToolCall of(String name, String arguments) {
    return new ToolCall(name, arguments, null);
  }
}
