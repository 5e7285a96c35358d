package dev.retake.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.retake.agent.InfrastructureException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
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
  public ProgramResult request(byte[] request, Duration limit, Consumer<String> events)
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

  ProgramResult finish(Duration limit) throws InterruptedException {
    closeInput(process());
    return await(new Transcript(null, event -> {}, !control.announcesStart()), limit);
  }

  private ProgramResult await(Transcript transcript, Duration limit) throws InterruptedException {
    ProgramResult result =
        new PendingRequest(process(), control, quota, transcript).await(chunks, limit);
    if (result.ending() != ProgramResult.Ending.FINISHED) {
      control.processes(process()).forEach(ProcessHandle::destroyForcibly);
      close();
    }
    return result;
  }

  private Process process() {
    try {
      return process.join();
    } catch (CompletionException e) {
      throw broken(String.valueOf(e.getCause()));
    }
  }

  /** Whether it can take a request. */
  boolean isAlive() {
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
