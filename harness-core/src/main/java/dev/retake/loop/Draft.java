package dev.retake.loop;

import dev.retake.agent.Answer;
import dev.retake.agent.Reflection;
import dev.retake.agent.ToolCall;
import dev.retake.check.CheckResult;
import dev.retake.input.Secrets;
import dev.retake.task.TrialId;
import dev.retake.trial.Call;
import dev.retake.trial.Exchange;
import dev.retake.trial.Gap;
import dev.retake.trial.Round;
import dev.retake.trial.Submission;
import dev.retake.trial.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A round in progress. Each part is filled in once, so a resumed round buys only what it lacks. */
final class Draft {
  final int number;
  final long startedAt = System.currentTimeMillis();
  final List<Call> calls = new ArrayList<>(2);
  final List<Call> finalCalls = new ArrayList<>(0);
  long latencyNanos;
  boolean timedOut;
  @Nullable Reflection reflection;
  @Nullable String reflectionProblem;
  @Nullable String prompt;
  @Nullable Answer answer;
  @Nullable String thrown;
  @Nullable CheckResult result;
  @Nullable Gap gap;
  @Nullable Submission submission;

  Draft(int number) {
    this.number = number;
  }

  /** Takes over the work, but not the calls, of an earlier try or of another arm. */
  void take(Round done) {
    Exchange exchange = done.exchange();
    reflection = exchange.reflection();
    reflectionProblem = exchange.reflectionProblem();
    prompt = exchange.prompt();
    answer = exchange.answer();
    thrown = exchange.thrown();
    result = done.result();
    latencyNanos = TimeUnit.MILLISECONDS.toNanos(done.trace().latencyMs());
  }

  boolean open() {
    return result == null && gap == null;
  }

  /** The round as it stands. Everything that is stored or shown passes here, so keys stop here. */
  Round toRound(TrialId trial, String traceId, String promptVersion, List<String> tags) {
    var exchange =
        new Exchange(
            reflection == null
                ? null
                : new Reflection(
                    Secrets.redact(reflection.rootCause()),
                    Secrets.redact(reflection.concreteFix()),
                    Secrets.redact(reflection.keepContent())),
            redact(reflectionProblem),
            redact(prompt),
            answer == null ? null : redact(answer),
            redact(thrown));
    long latencyMs = TimeUnit.NANOSECONDS.toMillis(latencyNanos);
    var trace =
        new Trace(traceId, promptVersion, tags, startedAt, System.currentTimeMillis(), latencyMs);
    List<Call> all = new ArrayList<>(calls);
    all.addAll(finalCalls);
    return new Round(
        trial,
        number,
        exchange,
        redact(result),
        List.copyOf(all),
        trace,
        gap == null ? null : new Gap(gap.error(), Secrets.redact(gap.reason())),
        submission == null
            ? null
            : new Submission(
                submission.stop(),
                submission.round(),
                submission.solved(),
                redact(submission.finalResult())));
  }

  private static @Nullable String redact(@Nullable String text) {
    return text == null ? null : Secrets.redact(text);
  }

  private static Answer redact(Answer given) {
    List<ToolCall> toolCalls = new ArrayList<>(0);
    given
        .toolCalls()
        .forEach(
            call ->
                toolCalls.add(
                    new ToolCall(call.name(), Secrets.redact(call.arguments()), call.succeeded())));
    return new Answer(Secrets.redact(given.text()), toolCalls, given.ending());
  }

  private static @Nullable CheckResult redact(@Nullable CheckResult given) {
    return given == null
        ? null
        : new CheckResult(
            given.passed(),
            given.score(),
            Secrets.redact(given.feedback()),
            Secrets.redact(given.reasoning()));
  }
}
