package dev.retake.loop;

import dev.retake.agent.Answer;
import dev.retake.agent.Reflection;
import dev.retake.agent.ToolCall;
import dev.retake.check.CheckResult;
import dev.retake.input.Secrets;
import dev.retake.trial.Gap;
import dev.retake.trial.Submission;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parts of a round, with API keys hidden. */
final class Redacted {
  private Redacted() {}

  static @Nullable String text(@Nullable String given) {
    return given == null ? null : Secrets.redact(given);
  }

  static @Nullable Reflection reflection(@Nullable Reflection given) {
    return given == null
        ? null
        : new Reflection(
            Secrets.redact(given.rootCause()),
            Secrets.redact(given.concreteFix()),
            Secrets.redact(given.keepContent()));
  }

  static @Nullable Answer answer(@Nullable Answer given) {
    if (given == null) {
      return null;
    }
    List<ToolCall> toolCalls = new ArrayList<>(0);
    for (ToolCall call : given.toolCalls()) {
      toolCalls.add(new ToolCall(call.name(), Secrets.redact(call.arguments()), call.succeeded()));
    }
    return new Answer(Secrets.redact(given.text()), toolCalls, given.ending());
  }

  static @Nullable CheckResult result(@Nullable CheckResult given) {
    return given == null
        ? null
        : new CheckResult(
            given.passed(),
            given.score(),
            Secrets.redact(given.feedback()),
            Secrets.redact(given.reasoning()));
  }

  static @Nullable Gap gap(@Nullable Gap given) {
    return given == null ? null : new Gap(given.error(), Secrets.redact(given.reason()));
  }

  static @Nullable Submission submission(@Nullable Submission given) {
    return given == null
        ? null
        : new Submission(given.stop(), given.round(), given.solved(), result(given.finalResult()));
  }
}
