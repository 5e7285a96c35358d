package dev.retake.opentelemetry;

import static java.util.Objects.requireNonNullElse;

import dev.retake.experiment.RunListener;
import dev.retake.task.TrialId;
import dev.retake.trial.Plan;
import dev.retake.trial.Trial;
import io.opentelemetry.api.OpenTelemetry;
import io.opentelemetry.api.trace.Tracer;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A listener that makes a trace of each trial as it ends, with the true times of its rounds and
 * calls. No prompt or answer leaves the process. Follows one run at a time.
 */
public final class Spans implements RunListener {
  private final Tracer tracer;
  private final @Nullable String provider;
  private final boolean feedback;
  // A trial that is taken up again ends with its earlier lines, whose tokens must not count twice.
  private final Map<TrialId, Integer> earlierLines = new ConcurrentHashMap<>();

  private Spans(Tracer tracer, @Nullable String provider, boolean feedback) {
    this.tracer = tracer;
    this.provider = provider;
    this.feedback = feedback;
  }

  public static Spans of(OpenTelemetry telemetry) {
    return new Spans(telemetry.getTracer("dev.retake"), null, false);
  }

  /** Sets {@code gen_ai.provider.name}, such as "openai", which a journal doesn't record. */
  public Spans withProvider(String name) {
    return new Spans(tracer, name, feedback);
  }

  /** Also sends the checks' feedback and errors' messages, which may quote tasks and answers. */
  public Spans withFeedback() {
    return new Spans(tracer, provider, true);
  }

  @Override
  public void started(Plan plan) {
    earlierLines.clear();
  }

  @Override
  public void restored(Trial trial) {
    if (!trial.finished()) {
      earlierLines.put(trial.id(), trial.lines().size());
    }
  }

  @Override
  public void ended(Trial trial) {
    int earlier = requireNonNullElse(earlierLines.remove(trial.id()), 0);
    restored(trial);
    if (earlier < trial.lines().size()) {
      new TrialSpans(tracer, provider, feedback)
          .send(trial, trial.lines().subList(earlier, trial.lines().size()));
    }
  }
}
