package dev.retake.temporal;

import io.temporal.client.WorkflowClient;
import io.temporal.worker.WorkerFactory;
import io.temporal.worker.WorkerOptions;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Takes jobs from a queue, from the moment that it is made. */
final class TrialWorker implements AutoCloseable {
  private static final Duration GRACE = Duration.ofSeconds(20);

  private final JobPlayer player;
  private final WorkerFactory factory;

  TrialWorker(WorkflowClient client, String queue, WorkerExperiments experiments, int slots) {
    player = new JobPlayer(experiments, client);
    factory = WorkerFactory.newInstance(client);
    factory
        .newWorker(
            queue, WorkerOptions.newBuilder().setMaxConcurrentActivityExecutionSize(slots).build())
        .registerActivitiesImplementations(player);
    factory.start();
  }

  void awaitEnd() {
    factory.awaitTermination(Integer.MAX_VALUE, TimeUnit.DAYS);
  }

  /** Hands its trials back, once the calls that are already paid for have ended. */
  @Override
  public void close() {
    factory.suspendPolling();
    player.leave(GRACE);
    factory.shutdown();
    factory.awaitTermination(GRACE.toSeconds(), TimeUnit.SECONDS);
  }
}
