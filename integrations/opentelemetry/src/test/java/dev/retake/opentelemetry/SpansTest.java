package dev.retake.opentelemetry;

import static io.opentelemetry.api.common.AttributeKey.longKey;
import static io.opentelemetry.api.common.AttributeKey.stringKey;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.agent.Answer;
import dev.retake.agent.InfrastructureException;
import dev.retake.check.CheckResult;
import dev.retake.cost.Tokens;
import dev.retake.cost.Usage;
import dev.retake.experiment.Experiment;
import dev.retake.report.Results;
import dev.retake.task.Task;
import dev.retake.task.Tasks;
import dev.retake.trial.Arm;
import dev.retake.trial.Trial;
import io.opentelemetry.api.trace.StatusCode;
import io.opentelemetry.sdk.OpenTelemetrySdk;
import io.opentelemetry.sdk.testing.exporter.InMemorySpanExporter;
import io.opentelemetry.sdk.trace.SdkTracerProvider;
import io.opentelemetry.sdk.trace.data.SpanData;
import io.opentelemetry.sdk.trace.export.SimpleSpanProcessor;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpansTest {
  @TempDir Path folder;
  private final InMemorySpanExporter exported = InMemorySpanExporter.create();
  private final Spans spans =
      Spans.of(
          OpenTelemetrySdk.builder()
              .setTracerProvider(
                  SdkTracerProvider.builder()
                      .setIdGenerator(new TraceIds())
                      .addSpanProcessor(SimpleSpanProcessor.create(exported))
                      .build())
              .build());
  private final AtomicBoolean outage = new AtomicBoolean();

  /** One task, solved in round 2. */
  private Results run(Spans listener, Arm... arms) {
    return Experiment.builder()
        .tasks(Tasks.of(Task.of("t", "private question")))
        .agent(
            request -> {
              if (outage.get() && request.round() == 2) {
                throw new InfrastructureException(
                    InfrastructureException.Kind.PERMANENT, "private outage");
              }
              request.step().record(Usage.of("scripted", new Tokens(100, 40, 0, 10, 0)));
              return Answer.of("private answer " + request.round());
            })
        .check(
            attempt ->
                attempt.answer().endsWith("2")
                    ? CheckResult.pass()
                    : CheckResult.fail("private feedback"))
        .arms(arms)
        .listener(listener)
        .build()
        .run(folder);
  }

  private List<SpanData> named(String name) {
    return exported.getFinishedSpanItems().stream()
        .filter(span -> span.getName().equals(name))
        .toList();
  }

  private long inputTokens() {
    return named("chat scripted").stream()
        .mapToLong(
            span ->
                requireNonNullElse(
                    span.getAttributes().get(longKey("gen_ai.usage.input_tokens")), 0L))
        .sum();
  }

  @Test
  void trialHoldsRoundsWhichHoldCallsUnderTheJournalsTraceId() {
    Trial trial = run(spans.withProvider("openai"), Arm.RETRY).trial("t", "retry", 1);
    SpanData root = named("invoke_agent retry").get(0);

    assertThat(root.getParentSpanContext().isValid()).isFalse();
    assertThat(exported.getFinishedSpanItems())
        .hasSize(5)
        .extracting(SpanData::getTraceId)
        .containsOnly(trial.last().trace().traceId());
    assertThat(named("round")).extracting(SpanData::getParentSpanId).containsOnly(root.getSpanId());
    assertThat(named("round"))
        .extracting(
            span ->
                span.getEvents()
                    .get(0)
                    .getAttributes()
                    .get(stringKey("gen_ai.evaluation.score.label")))
        .containsExactly("fail", "pass");
    SpanData call = named("chat scripted").get(1);
    assertThat(call.getParentSpanId()).isEqualTo(named("round").get(1).getSpanId());
    assertThat(call.getStartEpochNanos())
        .isEqualTo(trial.last().calls().get(0).startedAt() * 1_000_000);
    assertThat(call.getAttributes().get(longKey("gen_ai.usage.cache_read.input_tokens")))
        .isEqualTo(40);
    assertThat(call.getAttributes().get(stringKey("gen_ai.provider.name"))).isEqualTo("openai");
  }

  @Test
  void tokensOfASharedRoundCountOnce() {
    Results results = run(spans, Arm.SINGLE, Arm.RETRY, Arm.FEEDBACK);

    assertThat(named("chat scripted")).hasSize(5);
    assertThat(inputTokens())
        .isEqualTo(300)
        .isEqualTo(results.summary().spent().total().tokens().input());
  }

  @Test
  void errorIsMarkedAndResumingSendsOnlyWhatIsNew() {
    outage.set(true);
    run(spans, Arm.RETRY);
    outage.set(false);
    run(spans, Arm.RETRY);

    assertThat(named("invoke_agent retry"))
        .extracting(span -> span.getStatus().getStatusCode())
        .containsExactly(StatusCode.ERROR, StatusCode.UNSET);
    assertThat(inputTokens()).isEqualTo(200);
    assertThat(exported.getFinishedSpanItems().toString())
        .contains("scripted")
        .doesNotContain("private");
  }

  @Test
  void feedbackIsSentOnlyWhenAskedFor() {
    run(spans.withFeedback(), Arm.SINGLE);

    assertThat(exported.getFinishedSpanItems().toString())
        .contains("private feedback")
        .doesNotContain("private question", "private answer");
  }
}
