package dev.retake.cli;

import dev.retake.loop.Brake;
import dev.retake.model.Agents;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/** Turns Ctrl-C into a clean stop: calls in flight are kept, and the command ends as it would. */
final class CtrlC {
  private static final long GRACE_SECONDS = 20;
  private static final CompletableFuture<Integer> EXIT_CODE = new CompletableFuture<>();
  // A gate with a runnable baseline supervises two runs at once.
  private static final AtomicBoolean ANNOUNCED = new AtomicBoolean();

  private CtrlC() {}

  /** Does the work, stopping the brake's run if the process is told to end meanwhile. */
  static <T> T supervise(Brake brake, Supplier<T> work) {
    var hook = new Thread(() -> stop(brake), "retake-stop");
    Runtime.getRuntime().addShutdownHook(hook);
    Agents.letCommandsFinish(true);
    try {
      return work.get();
    } finally {
      try {
        Runtime.getRuntime().removeShutdownHook(hook);
        Agents.letCommandsFinish(false);
      } catch (IllegalStateException shuttingDown) {
        // The hook is running, and waits for the exit code.
      }
    }
  }

  static void exit(int code) {
    EXIT_CODE.complete(code);
    System.exit(code);
  }

  private static void stop(Brake brake) {
    brake.interrupt();
    if (!ANNOUNCED.getAndSet(true)) {
      System.err.println(
          "\nStopping. Calls in flight are paid for, so they get up to "
              + GRACE_SECONDS
              + " s to end.");
    }
    CompletableFuture.delayedExecutor(GRACE_SECONDS, TimeUnit.SECONDS).execute(brake::cancel);
    Runtime.getRuntime().halt(EXIT_CODE.join());
  }
}
