package dev.retake.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.retake.agent.InfrastructureException;
import dev.retake.sandbox.JobResult.Ending;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * A program running in a sandbox, for one thread at a time. Closing it ends all its processes.
 *
 * <p>A request reaches its standard input after a marker of 36 characters. It prints each event as
 * a line that begins with the marker: {@code started} once the answer's time begins. It ends the
 * request by exiting, or by a line of U+0004, {@code done}, a space and a status.
 */
public final class Job implements AutoCloseable {
  /** What differs between back ends once a program runs. */
  interface Control {
    default boolean announcesStart() {
      return true;
    }

    default List<ProcessHandle> processes(Process process) {
      return Host.family(process.toHandle());
    }

    default void stop(Process process) {}
  }

  static final ThreadFactory DAEMONS =
      work -> {
        Thread thread = new Thread(work, "retake-sandbox");
        thread.setDaemon(true);
        return thread;
      };

  private static final Duration START_UP = Duration.ofMinutes(2);
  private static final int SLOWEST = 30;

  /** SIGINT and SIGTERM, which Ctrl-C or a cancelled build sends to every process of a run. */
  private static final Set<Integer> STOPPED_FROM_OUTSIDE = Set.of(130, 143);

  private static final byte[] END = {};

  // Linux kills a sandbox when the thread that started it ends, so these threads never do.
  private static final ExecutorService STARTERS = Executors.newFixedThreadPool(4, DAEMONS);
  private static final ExecutorService PIPES = Executors.newCachedThreadPool(DAEMONS);

  private final CompletableFuture<Process> process;
  private final Quota quota;
  private final Control control;
  private final BlockingQueue<byte[]> chunks = new ArrayBlockingQueue<>(64);
  private volatile boolean closed;

  Job(ProcessBuilder builder, Quota quota, Control control) {
    this.quota = quota;
    this.control = control;
    this.process = CompletableFuture.supplyAsync(() -> start(builder), STARTERS);
    Leftovers.add(this);
  }

  private Process start(ProcessBuilder builder) {
    try {
      Process started = builder.redirectErrorStream(true).start();
      PIPES.execute(() -> read(started.getInputStream()));
      return started;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void read(InputStream output) {
    byte[] buffer = new byte[16384];
    try (output) {
      for (int n; !closed && (n = output.read(buffer)) >= 0; ) {
        chunks.put(Arrays.copyOf(buffer, n));
      }
      chunks.put(END);
    } catch (IOException | InterruptedException e) {
      // The job has been stopped, which whoever waits for it sees from the process.
    }
  }

  /** Sends a request and passes on its events until it ends. At a limit, the job is closed. */
  public JobResult request(byte[] request, Duration limit, Consumer<String> events)
      throws InterruptedException {
    String marker = UUID.randomUUID().toString();
    OutputStream input = process().getOutputStream();
    PIPES.execute(
        () -> {
          try {
            input.write(marker.getBytes(UTF_8));
            input.write(request);
            input.flush();
          } catch (IOException e) {
            // The program has died, and its output says why.
          }
        });
    return await(new Transcript(marker, events, false), limit);
  }

  JobResult finish(Duration limit) throws InterruptedException {
    closeInput(process());
    return await(new Transcript(null, event -> {}, !control.announcesStart()), limit);
  }

  private JobResult await(Transcript transcript, Duration limit) throws InterruptedException {
    Process running = process();
    long deadline = System.nanoTime() + START_UP.toNanos();
    Watch watch = null;
    boolean exited = false;
    while (transcript.status().isEmpty()) {
      byte[] chunk = chunks.poll(Watch.INTERVAL.toMillis() / 2, TimeUnit.MILLISECONDS);
      if (chunk != null) {
        transcript.accept(chunk);
      }
      // A stray child can hold the pipe open, so silence well after the exit is an end too.
      boolean silent = chunk == null && exited && System.nanoTime() > deadline;
      if (silent || (chunk != null && chunk.length == 0 && running.waitFor(1, TimeUnit.SECONDS))) {
        JobResult result = ended(transcript, running.exitValue());
        if (STOPPED_FROM_OUTSIDE.contains(result.status())) {
          throw new InfrastructureException(
              InfrastructureException.Kind.TRANSIENT,
              "The sandbox was interrupted, with status " + result.status(),
              Duration.ZERO,
              new Signalled(result.status()));
        }
        return result;
      }
      if (!exited && !running.isAlive()) {
        exited = true;
        deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(2);
      }
      if (watch == null && transcript.started()) {
        watch = new Watch(() -> control.processes(running));
      }
      if (transcript.printedBytes() > Quota.bytes(quota.outputMb())) {
        return stop(Ending.OUTPUT, transcript);
      }
      if (exited || transcript.status().isPresent()) {
        continue;
      }
      if (watch == null) {
        if (System.nanoTime() > deadline) {
          throw broken("it did not start within " + START_UP.toSeconds() + " s");
        }
        continue;
      }
      watch.update();
      if (watch.memoryBytes() > Quota.bytes(quota.memoryMb())) {
        return stop(Ending.MEMORY, transcript);
      }
      if (watch.charged().compareTo(limit) >= 0) {
        return stop(Ending.TIME, transcript);
      }
      if (watch.elapsed().compareTo(limit.multipliedBy(SLOWEST).plus(START_UP)) > 0) {
        throw broken("the machine is too busy to give the answer its time");
      }
    }
    return ended(transcript, transcript.status().getAsInt());
  }

  private JobResult ended(Transcript transcript, int status) {
    if (Leftovers.exiting()) {
      throw broken("the JVM is exiting");
    }
    if (!transcript.started()) {
      throw broken(
          "it ended with status " + status + " while starting: " + transcript.output().strip());
    }
    return new JobResult(Ending.FINISHED, status, transcript.output());
  }

  private JobResult stop(Ending why, Transcript transcript) {
    control.processes(process()).forEach(ProcessHandle::destroyForcibly);
    close();
    return new JobResult(why, -1, transcript.output());
  }

  private Process process() {
    try {
      return process.join();
    } catch (CompletionException e) {
      throw broken(String.valueOf(e.getCause()));
    }
  }

  /** Whether it can take a request. */
  public boolean isAlive() {
    return !closed
        && !process.isCompletedExceptionally()
        && (!process.isDone() || process().isAlive());
  }

  @Override
  public synchronized void close() {
    if (closed) {
      return;
    }
    closed = true;
    Process running = process.exceptionally(neverStarted -> null).join();
    if (running != null) {
      control.stop(running);
      running.toHandle().destroyForcibly();
      PIPES.execute(() -> closeInput(running));
    }
    chunks.clear();
    Leftovers.remove(this);
  }

  private static void closeInput(Process process) {
    try {
      process.getOutputStream().close();
    } catch (IOException e) {
      // The program has gone, so there is nobody to tell.
    }
  }

  static InfrastructureException broken(String why) {
    return new InfrastructureException(
        InfrastructureException.Kind.TRANSIENT, "The sandbox failed: " + why);
  }
}
