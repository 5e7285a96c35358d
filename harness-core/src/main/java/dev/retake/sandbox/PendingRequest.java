package dev.retake.sandbox;

import dev.retake.agent.InfrastructureException;
import dev.retake.sandbox.ProgramResult.Ending;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Follows one request to a job, until it ends or meets a limit. */
final class PendingRequest {
  private static final Duration START_UP = Duration.ofMinutes(2);
  private static final Duration LAST_OUTPUT = Duration.ofSeconds(2);

  /** How many times its limit an answer may take by the clock, on a crowded machine. */
  private static final int SLOWEST = 30;

  /** SIGINT and SIGTERM, which Ctrl-C or a cancelled build sends to every process of a run. */
  private static final Set<Integer> STOPPED_FROM_OUTSIDE = Set.of(130, 143);

  private final Process process;
  private final Job.Control control;
  private final Quota quota;
  private final Transcript transcript;
  private final long begin = System.nanoTime();
  private @Nullable Watch watch;
  private @Nullable Long exitedAt;

  PendingRequest(Process process, Job.Control control, Quota quota, Transcript transcript) {
    this.process = process;
    this.control = control;
    this.quota = quota;
    this.transcript = transcript;
  }

  /** Reads the job's output, whose last chunk is empty. It is for the caller to stop the job. */
  ProgramResult await(BlockingQueue<byte[]> output, Duration limit) throws InterruptedException {
    while (transcript.status().isEmpty()) {
      byte[] chunk = output.poll(Watch.INTERVAL.toMillis() / 2, TimeUnit.MILLISECONDS);
      if (chunk != null) {
        transcript.accept(chunk);
      }
      if (hasGone(chunk)) {
        return exited();
      }
      Optional<Ending> exceeded = exceeded(limit);
      if (exceeded.isPresent()) {
        return new ProgramResult(exceeded.get(), -1, transcript.output());
      }
    }
    return finished(transcript.status().getAsInt());
  }

  private boolean hasGone(byte @Nullable [] chunk) throws InterruptedException {
    if (exitedAt == null && !process.isAlive()) {
      exitedAt = System.nanoTime();
    }
    if (chunk != null) {
      return chunk.length == 0 && process.waitFor(1, TimeUnit.SECONDS);
    }
    // A stray child can hold the pipe open, so silence well after the exit is an end too.
    return exitedAt != null && System.nanoTime() - exitedAt > LAST_OUTPUT.toNanos();
  }

  private Optional<Ending> exceeded(Duration limit) {
    if (transcript.printedBytes() > Quota.bytes(quota.outputMb())) {
      return Optional.of(Ending.OUTPUT);
    }
    if (exitedAt != null || transcript.status().isPresent()) {
      return Optional.empty();
    }
    if (transcript.started()) {
      return exceededWhileRunning(limit);
    }
    if (System.nanoTime() - begin > START_UP.toNanos()) {
      throw Job.broken("it did not start within " + START_UP.toSeconds() + " s");
    }
    return Optional.empty();
  }

  private Optional<Ending> exceededWhileRunning(Duration limit) {
    if (watch == null) {
      watch = new Watch(() -> control.processes(process));
    }
    watch.update();
    if (watch.memoryBytes() > Quota.bytes(quota.memoryMb())) {
      return Optional.of(Ending.MEMORY);
    }
    if (watch.charged().compareTo(limit) >= 0) {
      return Optional.of(Ending.TIME);
    }
    if (watch.elapsed().compareTo(limit.multipliedBy(SLOWEST).plus(START_UP)) > 0) {
      throw Job.broken("the machine is too busy to give the answer its time");
    }
    return Optional.empty();
  }

  private ProgramResult exited() {
    ProgramResult result = finished(process.exitValue());
    if (STOPPED_FROM_OUTSIDE.contains(result.status())) {
      throw new InfrastructureException(
          InfrastructureException.Kind.TRANSIENT,
          "The sandbox was interrupted, with status " + result.status(),
          Duration.ZERO,
          new Signalled(result.status()));
    }
    return result;
  }

  private ProgramResult finished(int status) {
    if (Leftovers.exiting()) {
      throw Job.broken("the JVM is exiting");
    }
    if (!transcript.started()) {
      throw Job.broken(
          "it ended with status " + status + " while starting: " + transcript.output().strip());
    }
    return new ProgramResult(Ending.FINISHED, status, transcript.output());
  }
}
