package dev.retake.agent;

import static java.util.Objects.requireNonNull;

import dev.retake.input.Fields;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What an agent gave back. Its usage is reported apart, by {@link Step#record}. */
public record Answer(String text, List<ToolCall> toolCalls, Ending ending) {
  /** Why the answer ended. Any ending but {@code COMPLETE} fails the round. */
  public enum Ending {
    COMPLETE,
    TRUNCATED,
    REFUSED;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public Answer {
    requireNonNull(text, "an answer's text must not be null");
    toolCalls = List.copyOf(toolCalls);
  }

  public static Answer of(String text) {
    return new Answer(text, List.of(), Ending.COMPLETE);
  }

  /** This text, with the {@code toolCalls} and {@code ending} of a reply or a stored line. */
  public static Answer from(String text, Fields reply) {
    String calls = reply.has("tool_calls") ? "tool_calls" : "toolCalls";
    List<String> endings = Stream.of(Ending.values()).map(Ending::toString).toList();
    return new Answer(
        text,
        reply.sections(calls, "name").stream().map(ToolCall::from).toList(),
        reply.has("ending")
            ? Ending.valueOf(reply.choice("ending", endings).toUpperCase(Locale.ROOT))
            : Ending.COMPLETE);
  }

  public Answer withToolCalls(List<ToolCall> calls) {
    return new Answer(text, calls, ending);
  }

  public Answer withEnding(Ending how) {
    return new Answer(text, toolCalls, how);
  }
}
