package dev.retake.temporal;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.retake.experiment.Dispatcher.Batch;
import dev.retake.input.Text;
import dev.retake.journal.Manifest;
import dev.retake.loop.Brake;
import io.temporal.api.enums.v1.TaskQueueType;
import io.temporal.api.taskqueue.v1.TaskQueue;
import io.temporal.api.workflowservice.v1.DescribeTaskQueueRequest;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowFailedException;
import io.temporal.client.WorkflowNotFoundException;
import io.temporal.client.WorkflowOptions;
import io.temporal.client.WorkflowStub;
import io.temporal.worker.Worker;
import io.temporal.worker.WorkerFactory;
import io.temporal.worker.WorkerOptions;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Runs the workflows of one run in the client's process, beside the journal. While no client is
 * there, no job begins, and the server holds the results of those that were out.
 */
final class WorkflowHost implements ClientActivity, AutoCloseable {
  private static final long WATCH_MILLIS = 50;
  // The default of a second is tripped by a busy machine alone.
  private static final long DEADLOCK_MILLIS = 60_000;

  private final WorkflowClient client;
  private final String id;
  private final WorkerFactory factory;
  private volatile @Nullable JobScheduler scheduler;
  private boolean begun;

  WorkflowHost(WorkflowClient client, String id) {
    this.client = client;
    this.id = id;
    factory = WorkerFactory.newInstance(client);
    Worker worker =
        factory.newWorker(
            id,
            WorkerOptions.newBuilder()
                .setLocalActivityWorkerOnly(true)
                .setDefaultDeadlockDetectionTimeout(DEADLOCK_MILLIS)
                .build());
    worker.registerWorkflowImplementationTypes(WindowWorkflow.class);
    worker.registerActivitiesImplementations(this);
  }

  /** The same whenever this run is resumed, and another once its folder starts over. */
  static String workflowId(Path folder) {
    String startedAt = Manifest.read(folder).orElseThrow().startedAt();
    return "retake-" + Text.digest(folder.toAbsolutePath().normalize() + startedAt);
  }

  void play(Batch batch, BatchSettings settings) {
    try (var journal = new JobJournal(batch, new Parcels(client, settings.inlineBytes()))) {
      if (!begun) {
        begun = true;
        collectLeftovers(JobScheduler.collecting(batch, journal));
        warnIfNoWorker(settings.queue());
      }
      var jobs = JobScheduler.of(batch, journal, settings.window());
      if (jobs.hasJobs()) {
        scheduler = jobs;
        var options = WorkflowOptions.newBuilder().setWorkflowId(id).setTaskQueue(id).build();
        WorkflowClient.start(client.newWorkflowStub(BatchWorkflow.class, options)::play, settings);
        await(jobs).ifPresent(batch.brake()::stop);
        jobs.throwRefusal();
      }
    }
  }

  /** Ends the workflow that a killed client left, and keeps what its jobs brought. */
  private void collectLeftovers(JobScheduler collecting) {
    scheduler = collecting;
    boolean wasOpen = stop();
    factory.start();
    if (wasOpen) {
      System.err.println("retake: collecting the trials that were out when this run last ended.");
      await(collecting);
    }
  }

  private boolean stop() {
    try {
      client.newWorkflowStub(BatchWorkflow.class, id).stop();
      return true;
    } catch (WorkflowNotFoundException closed) {
      return false;
    }
  }

  /** Returns when the workflow ends, with the reason if it failed, or when the run is cancelled. */
  private Optional<String> await(JobScheduler jobs) {
    WorkflowStub workflow = client.newUntypedWorkflowStub(id);
    Future<Void> end = workflow.getResultAsync(Void.class);
    Brake brake = jobs.brake();
    boolean told = false;
    while (!brake.cancelled()) {
      jobs.throwFailure();
      if (!told && brake.left().isEmpty()) {
        told = true;
        stop();
      }
      try {
        end.get(WATCH_MILLIS, TimeUnit.MILLISECONDS);
        break;
      } catch (TimeoutException stillRunning) {
        // The brake is looked at again.
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        brake.cancel();
      } catch (ExecutionException e) {
        Throwable cause = requireNonNullElse(e.getCause(), e);
        return Optional.of(
            cause instanceof WorkflowFailedException
                ? "its workflow " + id + " was ended from outside"
                : "the Temporal server can't be reached (" + cause + ")");
      }
    }
    return Optional.empty();
  }

  private void warnIfNoWorker(String queue) {
    var request =
        DescribeTaskQueueRequest.newBuilder()
            .setNamespace(client.getOptions().getNamespace())
            .setTaskQueue(TaskQueue.newBuilder().setName(queue))
            .setTaskQueueType(TaskQueueType.TASK_QUEUE_TYPE_ACTIVITY);
    if (client
            .getWorkflowServiceStubs()
            .blockingStub()
            .describeTaskQueue(request.build())
            .getPollersCount()
        == 0) {
      System.err.println(
          "retake: the queue \""
              + queue
              + "\" has no worker yet. Trials wait until \"retake-temporal worker EXPERIMENT\" is"
              + " started.");
    }
  }

  @Override
  public List<JobInput> exchange(List<JobResult> ended, Set<Long> running, boolean more) {
    return requireNonNull(scheduler).exchange(ended, running, more);
  }

  @Override
  public void close() {
    factory.shutdownNow();
  }
}
