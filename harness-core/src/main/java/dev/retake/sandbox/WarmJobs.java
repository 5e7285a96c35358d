package dev.retake.sandbox;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Jobs that wait for a request, shared by all checks. One that stays idle is closed. */
public final class WarmJobs {
  private static final Executor LATER =
      CompletableFuture.delayedExecutor(
          30, TimeUnit.SECONDS, Executors.newCachedThreadPool(Job.DAEMONS));

  private record Kind(Sandbox sandbox, Launch launch) {}

  private record Idle(Kind kind, Job job, long since) {}

  private static final Deque<Idle> IDLE = new ArrayDeque<>();
  private static final int MOST = 8 + 4 * Runtime.getRuntime().availableProcessors();

  private WarmJobs() {}

  /** A waiting job of this kind, or else a new one. */
  private static Job take(Sandbox sandbox, Launch launch) {
    Kind kind = new Kind(sandbox, launch);
    synchronized (IDLE) {
      for (Iterator<Idle> all = IDLE.iterator(); all.hasNext(); ) {
        Idle idle = all.next();
        if (idle.kind().equals(kind) && idle.job().isAlive()) {
          all.remove();
          return idle.job();
        }
      }
    }
    return sandbox.start(launch);
  }

  /** Keeps a job that no answer has been able to touch. */
  private static void keep(Sandbox sandbox, Launch launch, Job job) {
    Idle idle = new Idle(new Kind(sandbox, launch), job, System.nanoTime());
    Idle oldest;
    synchronized (IDLE) {
      IDLE.addFirst(idle);
      oldest = IDLE.size() > MOST ? IDLE.getLast() : null;
    }
    LATER.execute(() -> retire(idle));
    if (oldest != null) {
      retire(oldest);
    }
  }

  /** A job for a single use. Its successor starts now, to be ready for the next caller. */
  public static Job takeFresh(Sandbox sandbox, Launch launch) {
    Job job = take(sandbox, launch);
    keep(sandbox, launch, sandbox.start(launch));
    return job;
  }

  /** Sends a request to a server, which is kept for the next one unless it met a limit. */
  public static ProgramResult serve(
      Sandbox sandbox, Launch launch, byte[] request, Duration limit, Consumer<String> events)
      throws InterruptedException {
    Job server = take(sandbox, launch);
    boolean reusable = false;
    try {
      ProgramResult result = server.request(request, limit, events);
      reusable = server.isAlive();
      if (!reusable && result.ending() == ProgramResult.Ending.FINISHED) {
        throw Job.broken(
            "its server ended with status " + result.status() + ": " + result.output());
      }
      return result;
    } finally {
      if (reusable) {
        keep(sandbox, launch, server);
      } else {
        server.close();
      }
    }
  }

  private static void retire(Idle idle) {
    synchronized (IDLE) {
      if (!IDLE.remove(idle)) {
        return;
      }
    }
    idle.job().close();
  }
}
