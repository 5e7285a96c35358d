package dev.retake.temporal;

import static java.util.Objects.requireNonNullElse;

import dev.retake.temporal.Outcome.Ending;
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

/** Keeps a window of jobs out, and brings each outcome to the client. */
public final class WindowWorkflow implements BatchWorkflow {
  private static final Duration LONGEST_JOB = Duration.ofDays(30);
  // A new history waits for the window to empty, so a wide one is allowed more of the 51,200
  // events.
  private static final int EVENTS_A_SLOT = 60;
  private static final long MOST_HISTORY_BYTES = 16 << 20;

  private final Desk desk =
      Workflow.newLocalActivityStub(
          Desk.class,
          LocalActivityOptions.newBuilder()
              .setStartToCloseTimeout(Duration.ofHours(1))
              .setDoNotIncludeArgumentsIntoMarker(true)
              .build());
  private final Map<Long, CancellationScope> running = new TreeMap<>();
  private final List<Outcome> arrived = new ArrayList<>();
  private boolean stopping;

  @Override
  public void play(Terms terms) {
    Trials trials = Workflow.newActivityStub(Trials.class, options(terms));
    while (true) {
      boolean full = historyIsFull(terms);
      List<Outcome> ended = List.copyOf(arrived);
      arrived.clear();
      List<Job> jobs = desk.exchange(ended, new TreeSet<>(running.keySet()), !full && !stopping);
      if (!stopping) {
        jobs.forEach(job -> begin(trials, terms, job));
      }
      if (running.isEmpty() && arrived.isEmpty()) {
        if (full && !stopping) {
          Workflow.continueAsNew(terms);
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
  private static ActivityOptions options(Terms terms) {
    return ActivityOptions.newBuilder()
        .setTaskQueue(terms.queue())
        .setStartToCloseTimeout(LONGEST_JOB)
        .setHeartbeatTimeout(Duration.ofSeconds(terms.lostAfterSeconds()))
        .setCancellationType(ActivityCancellationType.WAIT_CANCELLATION_COMPLETED)
        .setRetryOptions(RetryOptions.newBuilder().setMaximumAttempts(1).build())
        .build();
  }

  private static boolean historyIsFull(Terms terms) {
    WorkflowInfo info = Workflow.getInfo();
    return info.isContinueAsNewSuggested()
        && (info.getHistoryLength() > (long) EVENTS_A_SLOT * terms.window()
            || info.getHistorySize() > MOST_HISTORY_BYTES);
  }

  private void begin(Trials trials, Terms terms, Job job) {
    Ticket ticket = job.ticket();
    CancellationScope scope =
        Workflow.newCancellationScope(
            () ->
                Async.function(trials::play, terms, job)
                    .exceptionally(failure -> unanswered(ticket, failure))
                    .thenApply(this::arrive));
    running.put(ticket.number(), scope);
    scope.run();
  }

  private boolean arrive(Outcome outcome) {
    running.remove(outcome.ticket().number());
    return arrived.add(outcome);
  }

  private static Outcome unanswered(Ticket ticket, Throwable failure) {
    Throwable cause = requireNonNullElse(failure.getCause(), failure);
    if (cause instanceof TimeoutFailure silence) {
      var details = silence.getLastHeartbeatDetails();
      return new Outcome(
          ticket, details.getSize() == 0 ? Work.NONE : details.get(0, Work.class), Ending.LOST, "");
    }
    return new Outcome(
        ticket,
        Work.NONE,
        cause instanceof CanceledFailure ? Ending.PAUSED : Ending.FATAL,
        String.valueOf(cause.getMessage()));
  }
}
