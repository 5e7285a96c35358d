package dev.retake.temporal;

import static java.util.Objects.requireNonNullElse;

import dev.retake.temporal.JobResult.Ending;
import io.temporal.activity.ActivityCancellationType;
import io.temporal.activity.ActivityOptions;
import io.temporal.activity.LocalActivityOptions;
import io.temporal.common.RetryOptions;
import io.temporal.failure.CanceledFailure;
import io.temporal.failure.TimeoutFailure;
import io.temporal.workflow.Async;
import io.temporal.workflow.CancellationScope;
import io.temporal.workflow.Workflow;
import io.temporal.workflow.WorkflowInfo;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;

/** Keeps a window of jobs out, and brings each result to the client. */
public final class WindowWorkflow implements BatchWorkflow {
  private static final Duration LONGEST_JOB = Duration.ofDays(30);
  // A new history waits for the window to empty, so a wide one is allowed more of the 51,200
  // events.
  private static final int EVENTS_A_SLOT = 60;
  private static final long MOST_HISTORY_BYTES = 16 << 20;

  private final ClientActivity client =
      Workflow.newLocalActivityStub(
          ClientActivity.class,
          LocalActivityOptions.newBuilder()
              .setStartToCloseTimeout(Duration.ofHours(1))
              .setDoNotIncludeArgumentsIntoMarker(true)
              .build());
  private final Map<Long, CancellationScope> running = new TreeMap<>();
  private final List<JobResult> arrived = new ArrayList<>();
  private boolean stopping;

  @Override
  public void play(BatchSettings settings) {
    WorkerActivity workers = Workflow.newActivityStub(WorkerActivity.class, options(settings));
    while (true) {
      boolean full = historyIsFull(settings);
      List<JobResult> ended = List.copyOf(arrived);
      arrived.clear();
      List<JobInput> jobs =
          client.exchange(ended, new TreeSet<>(running.keySet()), !full && !stopping);
      if (!stopping) {
        jobs.forEach(job -> begin(workers, settings, job));
      }
      if (running.isEmpty() && arrived.isEmpty()) {
        if (full && !stopping) {
          Workflow.continueAsNew(settings);
        }
        return;
      }
      Workflow.await(() -> !arrived.isEmpty());
    }
  }

  @Override
  public void stop() {
    stopping = true;
    List.copyOf(running.values()).forEach(CancellationScope::cancel);
  }

  /** The client sends a lost job again itself, after it has kept what the heartbeats brought. */
  private static ActivityOptions options(BatchSettings settings) {
    return ActivityOptions.newBuilder()
        .setTaskQueue(settings.queue())
        .setStartToCloseTimeout(LONGEST_JOB)
        .setHeartbeatTimeout(Duration.ofSeconds(settings.lostAfterSeconds()))
        .setCancellationType(ActivityCancellationType.WAIT_CANCELLATION_COMPLETED)
        .setRetryOptions(RetryOptions.newBuilder().setMaximumAttempts(1).build())
        .build();
  }

  private static boolean historyIsFull(BatchSettings settings) {
    WorkflowInfo info = Workflow.getInfo();
    return info.isContinueAsNewSuggested()
        && (info.getHistoryLength() > (long) EVENTS_A_SLOT * settings.window()
            || info.getHistorySize() > MOST_HISTORY_BYTES);
  }

  private void begin(WorkerActivity workers, BatchSettings settings, JobInput job) {
    JobId jobId = job.jobId();
    CancellationScope scope =
        Workflow.newCancellationScope(
            () ->
                Async.function(workers::play, settings, job)
                    .exceptionally(failure -> failed(jobId, failure))
                    .thenApply(this::arrive));
    running.put(jobId.number(), scope);
    scope.run();
  }

  private boolean arrive(JobResult result) {
    running.remove(result.jobId().number());
    return arrived.add(result);
  }

  private static JobResult failed(JobId jobId, Throwable failure) {
    Throwable cause = requireNonNullElse(failure.getCause(), failure);
    if (cause instanceof TimeoutFailure silence) {
      var details = silence.getLastHeartbeatDetails();
      return details.getSize() == 0
          ? new JobResult(jobId, Work.NONE, Ending.NEVER_BEGUN, "")
          : new JobResult(jobId, details.get(0, Work.class), Ending.LOST, "");
    }
    return new JobResult(
        jobId,
        Work.NONE,
        cause instanceof CanceledFailure ? Ending.PAUSED : Ending.FATAL,
        String.valueOf(cause.getMessage()));
  }
}
