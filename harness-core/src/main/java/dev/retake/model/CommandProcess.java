package dev.retake.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.retake.input.Text;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;

/** Feeds a process and gathers what it writes, within limits. */
final class CommandProcess {
  private static final int KEPT_ERROR_BYTES = 1 << 16;
  // A process left in the background can hold the pipes open long after its parent has ended.
  private static final long DRAIN_SECONDS = 5;
  private static final Set<Process> RUNNING = ConcurrentHashMap.newKeySet();
  private static final ExecutorService PIPES =
      Executors.newCachedThreadPool(
          work -> {
            Thread thread = new Thread(work, "retake-command");
            thread.setDaemon(true);
            return thread;
          });

  // The JVM's exit kills commands, unless another shutdown hook waits for them.
  private static volatile boolean waitedFor;
  private static volatile boolean killed;

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(CommandProcess::killAll));
  }

  /**
   * How a command ended.
   *
   * @param stopped whether it was told to end along with the run, so that nothing it wrote is sure
   *     to be whole
   */
  record Result(int exitCode, CappedText output, String errors, boolean stopped) {}

  private CommandProcess() {}

  static void waitedForAtExit(boolean value) {
    waitedFor = value;
  }

  private static void killAll() {
    if (!waitedFor) {
      killed = true;
      RUNNING.forEach(CommandProcess::kill);
    }
  }

  /**
   * An interrupt kills the process and its descendants.
   *
   * @throws IOException if it can't be started
   */
  static Result run(ProcessBuilder command, String input) throws IOException, InterruptedException {
    SignalWitness witness = SignalWitness.current();
    Process process = command.start();
    RUNNING.add(process);
    try {
      if (killed) {
        kill(process);
      }
      return gather(process, input, witness);
    } finally {
      kill(process);
      RUNNING.remove(process);
    }
  }

  private static Result gather(Process process, String input, SignalWitness witness)
      throws InterruptedException {
    var output = new ByteArrayOutputStream();
    var errors = new AtomicReference<>("");
    PIPES.execute(() -> feed(process, input));
    var reading =
        CompletableFuture.allOf(
            CompletableFuture.runAsync(() -> readOutput(process, output), PIPES),
            CompletableFuture.runAsync(() -> readErrors(process, errors), PIPES));
    int code = process.waitFor();
    boolean stopped = killed || witness.wasSignalled();
    drain(reading);
    return new Result(code, CappedText.of(output), requireNonNull(errors.get()), stopped);
  }

  private static void feed(Process process, String input) {
    try (OutputStream stdin = process.getOutputStream()) {
      stdin.write(input.getBytes(UTF_8));
    } catch (IOException e) {
      // A command need not read its input.
    }
  }

  private static void readOutput(Process process, ByteArrayOutputStream output) {
    read(
        process.getInputStream(),
        bytes -> {
          output.writeBytes(bytes);
          if (output.size() > CappedText.MAX_BYTES) {
            kill(process);
          }
          return output.size() <= CappedText.MAX_BYTES;
        });
  }

  private static void readErrors(Process process, AtomicReference<String> errors) {
    read(
        process.getErrorStream(),
        bytes -> {
          errors.set(Text.tail(errors.get() + new String(bytes, UTF_8), KEPT_ERROR_BYTES));
          return true;
        });
  }

  private static void read(InputStream pipe, Predicate<byte[]> wantsMore) {
    try (pipe) {
      byte[] buffer = new byte[8192];
      int length = pipe.read(buffer);
      while (length >= 0 && wantsMore.test(Arrays.copyOf(buffer, length))) {
        length = pipe.read(buffer);
      }
    } catch (IOException e) {
      // The pipe closes when the process is killed; what was read stands.
    }
  }

  private static void drain(Future<?> reading) throws InterruptedException {
    try {
      reading.get(DRAIN_SECONDS, TimeUnit.SECONDS);
    } catch (TimeoutException e) {
      // All that the command itself wrote has been read by now.
    } catch (ExecutionException e) {
      throw new IllegalStateException(e.getCause());
    }
  }

  private static void kill(Process process) {
    if (process.isAlive()) {
      List<ProcessHandle> descendants = process.descendants().toList();
      process.toHandle().destroyForcibly();
      descendants.forEach(ProcessHandle::destroyForcibly);
    }
  }
}
