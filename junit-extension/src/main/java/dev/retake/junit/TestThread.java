package dev.retake.junit;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;

/** Lends JUnit's thread to the trials, so that a body needs no locks and sees thread-locals. */
final class TestThread {
  private static final long LONGEST_CANCEL_MILLIS = 5_000;
  private static final Runnable END = new FutureTask<>(() -> "a marker that is never run");

  private final BlockingQueue<Runnable> queue = new LinkedBlockingQueue<>();
  private volatile boolean interrupted;
  private volatile @Nullable Thread driver;

  /** Called by a trial's thread, which waits its turn. */
  <T> T call(Callable<T> work) throws Exception {
    var task = new FutureTask<>(() -> unlessInterrupted(work));
    queue.add(task);
    try {
      return task.get();
    } catch (ExecutionException e) {
      if (interrupted) {
        // The run is being cancelled, which ends this wait. Throwing first would count as an error.
        Thread.sleep(LONGEST_CANCEL_MILLIS);
      }
      throw rethrown(e);
    } finally {
      task.cancel(false);
    }
  }

  /** A body that was cut short by a timeout has said nothing about the answer. */
  private <T> T unlessInterrupted(Callable<T> work) throws Exception {
    try {
      if (!interrupted) {
        T result = work.call();
        if (!Thread.interrupted()) {
          return result;
        }
      }
    } catch (Exception e) {
      if (!Thread.interrupted() && !causedByInterrupt(e)) {
        throw e;
      }
    }
    cancel();
    throw new InterruptedException();
  }

  private static boolean causedByInterrupt(Throwable thrown) {
    return thrown instanceof InterruptedException
        || thrown.getCause() instanceof InterruptedException;
  }

  /**
   * Runs the work on another thread, and serves calls until it ends. An interrupt is passed on,
   * which cancels a run, and is cleared here so that the results can still be written.
   */
  <T> T serve(Callable<T> work) throws Exception {
    var task =
        new FutureTask<>(work) {
          @Override
          protected void done() {
            queue.add(END);
          }
        };
    var thread = new Thread(task, "retake-run");
    driver = thread;
    thread.setDaemon(true);
    thread.start();
    for (Runnable next = take(); !next.equals(END); next = take()) {
      next.run();
    }
    if (Thread.interrupted()) {
      interrupted = true;
    }
    try {
      return task.get();
    } catch (ExecutionException e) {
      throw rethrown(e);
    }
  }

  /** Call it once the results are safe. */
  void throwIfInterrupted() throws InterruptedException {
    if (interrupted) {
      throw new InterruptedException("The run was interrupted.");
    }
  }

  private Runnable take() {
    while (true) {
      try {
        return queue.take();
      } catch (InterruptedException e) {
        cancel();
      }
    }
  }

  private void cancel() {
    if (!interrupted) {
      interrupted = true;
      requireNonNull(driver).interrupt();
    }
  }

  private static Exception rethrown(ExecutionException wrapper) {
    if (wrapper.getCause() instanceof Error error) {
      throw error;
    }
    return wrapper.getCause() instanceof Exception cause ? cause : wrapper;
  }
}
