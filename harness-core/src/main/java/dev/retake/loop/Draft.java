package dev.retake.loop;

import dev.retake.agent.Answer;
import dev.retake.agent.Reflection;
import dev.retake.check.CheckResult;
import dev.retake.cost.Usage;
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
  // Work that took less than this, and no tokens, is cheaper to repeat than to checkpoint.
  private static final long WORTH_KEEPING_NANOS = 1_000_000;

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

  boolean needsAnswer() {
    return open() && answer == null;
  }

  boolean needsReflection() {
    return needsAnswer() && reflection == null && reflectionProblem == null;
  }

  boolean worthKeeping() {
    boolean worth = latencyNanos >= WORTH_KEEPING_NANOS;
    for (Call call : calls) {
      worth |= !call.usage().equals(Usage.UNKNOWN) && !call.usage().equals(Usage.FREE);
    }
    return worth;
  }

  /** The round as it stands. Everything that is stored or shown passes here, so keys stop here. */
  Round toRound(TrialId trial, String traceId, String promptVersion, List<String> tags) {
    List<Call> all = new ArrayList<>(calls);
    all.addAll(finalCalls);
    long latencyMs = TimeUnit.NANOSECONDS.toMillis(latencyNanos);
    return new Round(
        trial,
        number,
        new Exchange(
            Redacted.reflection(reflection),
            Redacted.text(reflectionProblem),
            Redacted.text(prompt),
            Redacted.answer(answer),
            Redacted.text(thrown)),
        Redacted.result(result),
        List.copyOf(all),
        new Trace(traceId, promptVersion, tags, startedAt, System.currentTimeMillis(), latencyMs),
        Redacted.gap(gap),
        Redacted.submission(submission));
  }
}
