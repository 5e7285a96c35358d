package dev.retake.temporal;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import dev.retake.cost.Spend;
import dev.retake.input.BadInputException;
import dev.retake.input.Secrets;
import dev.retake.input.Text;
import dev.retake.loop.Brake;
import dev.retake.loop.Player;
import dev.retake.report.Figures;
import dev.retake.task.Task;
import dev.retake.temporal.JobResult.Ending;
import dev.retake.temporal.WorkerExperiments.Loaded;
import io.temporal.activity.Activity;
import io.temporal.client.WorkflowClient;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Plays jobs on a worker, with the engine that a local run uses. */
final class JobPlayer implements WorkerActivity {
  private static final int HEARTBEATS_BEFORE_LOST = 6;
  private static final String RECALLED = "the run stopped, or gave this worker up";

  private final WorkerExperiments experiments;
  private final WorkflowClient client;
  private final ScheduledExecutorService timer =
      Executors.newScheduledThreadPool(
          4, new ThreadFactoryBuilder().setDaemon(true).setNameFormat("retake-heartbeat").build());
  private final Set<Brake> playing = new HashSet<>();
  private boolean leaving;

  JobPlayer(WorkerExperiments experiments, WorkflowClient client) {
    this.experiments = experiments;
    this.client = client;
  }

  @Override
  public JobResult play(BatchSettings settings, JobInput job) {
    var heartbeat = new Heartbeat(client, Activity.getExecutionContext().getInfo());
    var brake = new Brake(job.allowance().asBudget(), Spend.NONE, warning -> {});
    var store =
        new JobStore(
            job, new Parcels(client, settings.inlineBytes()), work -> beat(heartbeat, work, brake));
    long millis = settings.lostAfterSeconds() * 1000L / HEARTBEATS_BEFORE_LOST;
    Future<?> beating =
        timer.scheduleWithFixedDelay(store::report, millis, millis, TimeUnit.MILLISECONDS);
    enter(brake);
    try (store) {
      Loaded loaded = experiments.matching(settings);
      Task task = experiments.task(job);
      store.open();
      // A lost job without any heartbeat is known to have made no call.
      store.report();
      List<Player> players =
          loaded.experiment().players().stream()
              .filter(player -> settings.arms().contains(player.name()))
              .toList();
      int epoch = job.jobId().epoch();
      loaded.engines().apply(store, brake).play(List.of(task), players, epoch, epoch);
      return result(job, store, ending(brake), brake.reason().orElse(""));
    } catch (BadInputException e) {
      String refusal =
          "%s refused the run: %s. Start it on the same files as the run, or give each experiment a --queue of its own."
              .formatted(name(), e.getMessage());
      System.err.println(Figures.plain(refusal));
      return result(job, store, Ending.REFUSED, refusal);
    } catch (RuntimeException e) {
      return result(job, store, Ending.FATAL, name() + " failed: " + e);
    } finally {
      beating.cancel(false);
      exit(brake);
    }
  }

  private String name() {
    return "The worker " + client.getOptions().getIdentity();
  }

  private static JobResult result(JobInput job, JobStore store, Ending ending, String reason) {
    return new JobResult(
        job.jobId(), store.work(), ending, Text.head(Secrets.redact(reason), 1_000));
  }

  private synchronized Ending ending(Brake brake) {
    return brake
        .reason()
        .map(
            why ->
                leaving || brake.outOfBudget() || why.equals(RECALLED)
                    ? Ending.PAUSED
                    : Ending.FATAL)
        .orElse(Ending.PLAYED);
  }

  private static void beat(Heartbeat heartbeat, Work work, Brake brake) {
    if (!heartbeat.send(work)) {
      brake.stop(RECALLED);
    }
  }

  private synchronized void enter(Brake brake) {
    playing.add(brake);
    if (leaving) {
      brake.interrupt();
    }
  }

  private synchronized void exit(Brake brake) {
    playing.remove(brake);
    notifyAll();
  }

  /** Makes no further call, waits for those in flight, and then gives up any that are left. */
  synchronized void leave(Duration grace) {
    leaving = true;
    playing.forEach(Brake::interrupt);
    long end = System.nanoTime() + grace.toNanos();
    try {
      while (!playing.isEmpty() && System.nanoTime() < end) {
        TimeUnit.NANOSECONDS.timedWait(this, end - System.nanoTime());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    playing.forEach(Brake::cancel);
  }
}
