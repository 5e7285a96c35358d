package dev.retake.agent;

import static java.util.Objects.requireNonNullElse;

import dev.retake.input.Fields;
import dev.retake.input.Json;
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

  /** Reads Retake's own shape, or OpenAI's. */
  static ToolCall from(Fields given) {
    Fields call = given.has("function") ? given.section("function") : given;
    return new ToolCall(
        call.text("name"),
        Json.text(requireNonNullElse(call.values().get("arguments"), "{}")),
        given.has("succeeded") ? given.flag("succeeded") : null);
  }
}
