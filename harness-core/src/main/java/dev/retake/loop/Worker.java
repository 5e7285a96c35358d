package dev.retake.loop;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A thread that runs assignments. Users' code runs directly on it, since handing each call to
 * another thread would cost more than the rest of a round; a call that overruns takes the worker
 * with it.
 */
final class Worker {
  static final long FOREVER = Long.MAX_VALUE;

  /** Settles a call that is being given up, because it overran or because the run is cancelled. */
  interface CutOff {
    void settle(boolean overran);
  }

  /** Unwinds a thread that came back from a call after another took over its assignment. */
  static final class Abandoned extends Error {
    private static final long serialVersionUID = 1;

    Abandoned() {
      super(null, null, false, false);
    }
  }

  private final Crew crew;
  private final Thread thread;
  private final Deque<Assignment> forked = new ArrayDeque<>(4);
  private volatile @Nullable Assignment assignment;
  private @Nullable CutOff cutOff;
  private long waitingSinceNanos;
  private long enteredNanos;
  private long allowedNanos;
  private long sparedNanos;
  private boolean waiting;
  private boolean abandoned;

  Worker(Crew crew, @Nullable Assignment first) {
    this.crew = crew;
    assignment = first;
    thread = new Thread(this::work, "retake-trial");
    // An agent that ignores interrupts must not keep the JVM alive.
    thread.setDaemon(true);
  }

  void start() {
    thread.start();
  }

  private void work() {
    try {
      for (Assignment next = assignment == null ? crew.next(false) : assignment;
          next != null;
          next = following()) {
        assignment = next;
        next.run(this);
      }
    } catch (Abandoned e) {
      return;
    } catch (Throwable e) {
      crew.failed(e);
    }
    crew.retire(this);
  }

  private @Nullable Assignment following() throws InterruptedException {
    return forked.isEmpty() ? crew.next(true) : forked.remove();
  }

  /** Keeps an assignment for this thread to run next, and offers any more to the others. */
  void fork(Assignment more) {
    if (forked.isEmpty() && !(assignment instanceof Branch)) {
      forked.add(more);
    } else {
      crew.offer(more);
    }
  }

  /** While waiting, for a backoff or a rate limit, the thread is woken if the run stops. */
  synchronized void waiting(boolean now) {
    waiting = now;
    waitingSinceNanos = System.nanoTime();
    Thread.interrupted();
  }

  synchronized void enter(long nanos, CutOff onCutOff) {
    Thread.interrupted();
    enteredNanos = System.nanoTime();
    allowedNanos = nanos;
    sparedNanos = 0;
    cutOff = onCutOff;
  }

  /** Lets the call run for so much longer, unless its time is up already. */
  synchronized void spare(long nanos) {
    long used = System.nanoTime() - enteredNanos;
    sparedNanos = used <= allowedNanos ? used + nanos : sparedNanos;
  }

  /** Whether the call came back in time. */
  synchronized boolean leave() {
    if (abandoned) {
      throw new Abandoned();
    }
    cutOff = null;
    Thread.interrupted();
    long used = System.nanoTime() - enteredNanos;
    crew.called(used);
    return used <= allowedNanos;
  }

  /** Whether it has been in one step, be it calling or waiting, for longer than this. */
  synchronized boolean isHeldUp(long nanos) {
    return waiting && System.nanoTime() - waitingSinceNanos > nanos;
  }

  /** Gives up an overdue call, and returns the assignment that another worker must carry on. */
  synchronized Optional<Assignment> watch(Brake brake) {
    if (cutOff == null) {
      if (waiting && brake.stopped()) {
        thread.interrupt();
      }
      return Optional.empty();
    }
    boolean overran = System.nanoTime() - enteredNanos > Math.max(allowedNanos, sparedNanos);
    if (!overran && !brake.cancelled()) {
      return Optional.empty();
    }
    abandoned = true;
    cutOff.settle(overran);
    thread.interrupt();
    return Optional.ofNullable(assignment);
  }

  void join(long millis) throws InterruptedException {
    thread.join(millis);
  }
}
