package dev.retake.journal;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.retake.agent.Answer;
import dev.retake.agent.Reflection;
import dev.retake.agent.Role;
import dev.retake.agent.ToolCall;
import dev.retake.check.CheckResult;
import dev.retake.cost.Tokens;
import dev.retake.cost.Usage;
import dev.retake.task.TrialId;
import dev.retake.trial.Call;
import dev.retake.trial.Exchange;
import dev.retake.trial.Gap;
import dev.retake.trial.Round;
import dev.retake.trial.Stop;
import dev.retake.trial.Submission;
import dev.retake.trial.Trace;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A round as the journal spells it. The names here are a stored format: see docs/formats.md. */
record JournalLine(
    int format,
    String task,
    String arm,
    int epoch,
    int round,
    @Nullable Boolean passed,
    @Nullable Double score,
    @Nullable String error,
    @Nullable String interrupted,
    @Nullable Stop stop,
    @Nullable Integer submitted,
    @Nullable Boolean solved,
    @Nullable CheckResult finalCheck,
    @Nullable Thought reflection,
    @Nullable String reflectionProblem,
    @Nullable String prompt,
    @Nullable String answer,
    @Nullable List<ToolCall> toolCalls,
    Answer.@Nullable Ending ending,
    @Nullable String thrown,
    @Nullable String feedback,
    @Nullable String reasoning,
    List<Charge> usage,
    @Nullable BigDecimal costUsd,
    long latencyMs,
    @Nullable String model,
    String promptVersion,
    String traceId,
    @Nullable List<String> tags,
    long startedAt,
    long endedAt) {

  JournalLine {
    Stream.of(task, arm, usage, promptVersion, traceId)
        .forEach(part -> requireNonNull(part, "a field is missing"));
  }

  record Thought(
      @JsonProperty("root_cause") String rootCause,
      @JsonProperty("concrete_fix") String concreteFix,
      @JsonProperty("keep_content") String keepContent) {}

  record Charge(
      Role role,
      @Nullable String model,
      @Nullable Tokens tokens,
      @Nullable BigDecimal costUsd,
      @Nullable Boolean failed,
      @Nullable Boolean shared,
      long startedAt,
      long latencyMs,
      @Nullable Map<String, Object> raw) {
    static Charge of(Call call) {
      Usage used = call.usage();
      return new Charge(
          call.role(),
          used.model(),
          used.tokens(),
          used.costUsd(),
          call.failed() ? true : null,
          call.shared() ? true : null,
          call.startedAt(),
          call.latencyMs(),
          used.raw());
    }

    Call toCall() {
      return new Call(
          role,
          new Usage(model, tokens, costUsd, raw),
          Boolean.TRUE.equals(failed),
          Boolean.TRUE.equals(shared),
          startedAt,
          latencyMs);
    }
  }

  static JournalLine of(Round round) {
    Exchange exchange = round.exchange();
    Reflection reflection = exchange.reflection();
    Answer answer = exchange.answer();
    CheckResult result = round.result();
    Gap gap = round.gap();
    Submission end = round.submission();
    Trace trace = round.trace();
    List<Charge> usage = new ArrayList<>(round.calls().size());
    String model = null;
    for (Call call : round.calls()) {
      usage.add(Charge.of(call));
      model =
          call.role() == Role.AGENT && call.usage().model() != null ? call.usage().model() : model;
    }
    return new JournalLine(
        RunFiles.FORMAT,
        round.trial().task(),
        round.trial().arm(),
        round.trial().epoch(),
        round.number(),
        result == null ? null : result.passed(),
        result == null ? null : result.score(),
        gap != null && gap.error() ? gap.reason() : null,
        gap != null && !gap.error() ? gap.reason() : null,
        end == null ? null : end.stop(),
        end == null ? null : end.round(),
        end == null ? null : end.solved(),
        end == null ? null : end.finalResult(),
        reflection == null
            ? null
            : new Thought(
                reflection.rootCause(), reflection.concreteFix(), reflection.keepContent()),
        exchange.reflectionProblem(),
        exchange.prompt(),
        answer == null ? null : answer.text(),
        answer == null || answer.toolCalls().isEmpty() ? null : answer.toolCalls(),
        answer == null || answer.ending() == Answer.Ending.COMPLETE ? null : answer.ending(),
        exchange.thrown(),
        result == null ? null : result.feedback(),
        result == null || result.reasoning().isEmpty() ? null : result.reasoning(),
        usage,
        round.spend().costUsd(),
        trace.latencyMs(),
        model,
        trace.promptVersion(),
        trace.traceId(),
        trace.tags().isEmpty() ? null : trace.tags(),
        trace.startedAt(),
        trace.endedAt());
  }

  Round toRound() {
    var exchange =
        new Exchange(
            reflection == null
                ? null
                : new Reflection(
                    reflection.rootCause, reflection.concreteFix, reflection.keepContent),
            reflectionProblem,
            prompt,
            answer == null
                ? null
                : new Answer(
                    answer,
                    requireNonNullElse(toolCalls, List.of()),
                    requireNonNullElse(ending, Answer.Ending.COMPLETE)),
            thrown);
    return new Round(
        new TrialId(task, arm, epoch),
        round,
        exchange,
        passed == null
            ? null
            : new CheckResult(
                passed,
                requireNonNullElse(score, 0.0),
                requireNonNullElse(feedback, ""),
                requireNonNullElse(reasoning, "")),
        usage.stream().map(Charge::toCall).toList(),
        new Trace(
            traceId,
            promptVersion,
            requireNonNullElse(tags, List.of()),
            startedAt,
            endedAt,
            latencyMs),
        error != null ? Gap.byError(error) : interrupted != null ? Gap.byStop(interrupted) : null,
        stop == null
            ? null
            : new Submission(
                stop,
                requireNonNullElse(submitted, round),
                Boolean.TRUE.equals(solved),
                finalCheck));
  }
}
