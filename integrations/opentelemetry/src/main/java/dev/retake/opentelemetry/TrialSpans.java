package dev.retake.opentelemetry;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.retake.check.CheckResult;
import dev.retake.cost.Tokens;
import dev.retake.cost.Usage;
import dev.retake.trial.Call;
import dev.retake.trial.Gap;
import dev.retake.trial.Round;
import dev.retake.trial.Submission;
import dev.retake.trial.Trial;
import io.opentelemetry.api.common.AttributeKey;
import io.opentelemetry.api.common.Attributes;
import io.opentelemetry.api.common.AttributesBuilder;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.SpanBuilder;
import io.opentelemetry.api.trace.SpanKind;
import io.opentelemetry.api.trace.StatusCode;
import io.opentelemetry.api.trace.Tracer;
import io.opentelemetry.context.Context;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Spells a trial as spans. Names that the GenAI conventions lack start with "retake.". */
record TrialSpans(Tracer tracer, @Nullable String provider, boolean feedback) {
  /** The journal's id for the trace that this thread is starting: the API has no way to set one. */
  static final ThreadLocal<@Nullable String> STARTING = new ThreadLocal<>();

  void send(Trial trial, List<Round> lines) {
    Span span = root(trial, lines.stream().mapToLong(TrialSpans::start).min().orElseThrow());
    span.setAttribute("gen_ai.operation.name", "invoke_agent")
        .setAttribute("gen_ai.agent.name", trial.id().arm())
        .setAttribute("retake.task", trial.id().task())
        .setAttribute("retake.arm", trial.id().arm())
        .setAttribute("retake.epoch", trial.id().epoch())
        .setAttribute("retake.trace_id", trial.last().trace().traceId())
        .setAttribute(AttributeKey.stringArrayKey("retake.tags"), trial.tags());
    lines.forEach(line -> round(span, line));
    long end = lines.stream().mapToLong(TrialSpans::end).max().orElseThrow();
    Submission submission = trial.last().submission();
    if (submission != null) {
      span.setAttribute("retake.solved", submission.solved())
          .setAttribute("retake.stop", submission.stop().toString());
      evaluation(span, "finalCheck", submission.finalResult(), end);
    }
    fault(span, trial.last().gap());
    span.end(end, MILLISECONDS);
  }

  private Span root(Trial trial, long start) {
    STARTING.set(trial.last().trace().traceId());
    try {
      return tracer
          .spanBuilder("invoke_agent " + trial.id().arm())
          .setNoParent()
          .setStartTimestamp(start, MILLISECONDS)
          .startSpan();
    } finally {
      STARTING.remove();
    }
  }

  private void round(Span trial, Round round) {
    Span span =
        child(trial, "round", start(round))
            .setAttribute("retake.round", round.number())
            .startSpan();
    round.calls().forEach(call -> call(span, call));
    evaluation(span, "check", round.result(), end(round));
    fault(span, round.gap());
    span.end(end(round), MILLISECONDS);
  }

  private void call(Span round, Call call) {
    String model = call.usage().model();
    Span span =
        child(round, model == null ? call.role().toString() : "chat " + model, call.startedAt())
            .setSpanKind(model == null ? SpanKind.INTERNAL : SpanKind.CLIENT)
            .setAttribute("retake.role", call.role().toString())
            .setAttribute("retake.shared", call.shared())
            .startSpan();
    if (model != null) {
      span.setAttribute("gen_ai.operation.name", "chat")
          .setAttribute("gen_ai.request.model", model);
      if (provider != null) {
        span.setAttribute("gen_ai.provider.name", provider);
      }
    }
    // The arm that paid for a shared call reports its usage, so that sums match the bill.
    if (!call.shared()) {
      usage(span, call.usage());
    }
    if (call.failed()) {
      span.setStatus(StatusCode.ERROR).setAttribute("error.type", "_OTHER");
    }
    span.end(call.startedAt() + call.latencyMs(), MILLISECONDS);
  }

  private static void usage(Span span, Usage usage) {
    Tokens tokens = usage.tokens();
    if (tokens != null) {
      span.setAttribute("gen_ai.usage.input_tokens", tokens.input())
          .setAttribute("gen_ai.usage.output_tokens", tokens.output())
          .setAttribute("gen_ai.usage.reasoning.output_tokens", tokens.reasoning())
          .setAttribute("gen_ai.usage.cache_read.input_tokens", tokens.cachedInput())
          .setAttribute("gen_ai.usage.cache_write.input_tokens", tokens.cacheWrite());
    }
    if (usage.costUsd() != null) {
      span.setAttribute("retake.cost_usd", usage.costUsd().doubleValue());
    }
  }

  private void evaluation(Span span, String name, @Nullable CheckResult result, long at) {
    if (result == null) {
      return;
    }
    AttributesBuilder event =
        Attributes.builder()
            .put("gen_ai.evaluation.name", name)
            .put("gen_ai.evaluation.score.value", result.score())
            .put("gen_ai.evaluation.score.label", result.passed() ? "pass" : "fail");
    if (feedback && !result.feedback().isEmpty()) {
      event.put("gen_ai.evaluation.explanation", result.feedback());
    }
    span.addEvent("gen_ai.evaluation.result", event.build(), at, MILLISECONDS);
  }

  /** A wrong answer is a result; only a fault that kept the round from being scored is an error. */
  private void fault(Span span, @Nullable Gap gap) {
    if (gap != null && gap.error()) {
      span.setStatus(StatusCode.ERROR, feedback ? gap.reason() : "")
          .setAttribute("error.type", "_OTHER");
    }
  }

  private SpanBuilder child(Span parent, String name, long start) {
    return tracer
        .spanBuilder(name)
        .setParent(Context.root().with(parent))
        .setStartTimestamp(start, MILLISECONDS);
  }

  private static long start(Round round) {
    return round.calls().stream()
        .mapToLong(Call::startedAt)
        .reduce(round.trace().startedAt(), Math::min);
  }

  private static long end(Round round) {
    return round.calls().stream()
        .mapToLong(call -> call.startedAt() + call.latencyMs())
        .reduce(round.trace().endedAt(), Math::max);
  }
}
