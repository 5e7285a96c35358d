package dev.retake.loop;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Runs assignments on a bounded number of workers, and watches them from the calling thread. */
final class Crew {
  private static final long WATCH_MILLIS = 20;
  private static final long CLEAN_UP_MILLIS = 500;
  // While calls return at once, more threads would only queue for the journal and starve the JIT.
  private static final long INSTANT_NANOS = 1_000_000;
  private static final int INSTANT_CALLS_TO_THIN = 200;

  private final int size;
  private final Iterator<Assignment> fresh;
  private final Brake brake;
  private final Deque<Assignment> offered = new ArrayDeque<>();
  private final Set<Worker> workers = ConcurrentHashMap.newKeySet();
  private final CountDownLatch done = new CountDownLatch(1);
  private final AtomicInteger instantInARow = new AtomicInteger();
  private int busy;
  private int starting;
  private int idle;
  private @Nullable Throwable failure;

  Crew(int size, Iterator<Assignment> fresh, Brake brake) {
    this.size = size;
    this.fresh = fresh;
    this.brake = brake;
  }

  /** Returns when every assignment has ended. An interrupt cancels the run, and stays set. */
  void run() {
    hire();
    boolean interrupted = false;
    Worker lastAbandoned = null;
    while (true) {
      try {
        if (done.await(WATCH_MILLIS, TimeUnit.MILLISECONDS)) {
          // Gives an interrupted call the time to kill its child process before the JVM exits.
          if (lastAbandoned != null) {
            lastAbandoned.join(CLEAN_UP_MILLIS);
          }
          break;
        }
      } catch (InterruptedException e) {
        interrupted = true;
        brake.cancel();
      }
      for (Worker worker : workers) {
        if (worker.isHeldUp(INSTANT_NANOS)) {
          instantInARow.set(0);
          hire();
        }
        Optional<Assignment> orphan = worker.watch(brake);
        if (orphan.isPresent()) {
          replace(worker, orphan.get());
          lastAbandoned = worker;
        }
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
    rethrowFailure();
  }

  private synchronized void rethrowFailure() {
    if (failure != null) {
      throw failure instanceof RuntimeException e ? e : new IllegalStateException(failure);
    }
  }

  private synchronized void replace(Worker abandoned, Assignment assignment) {
    var successor = new Worker(this, assignment);
    workers.add(successor);
    workers.remove(abandoned);
    successor.start();
  }

  /** Threads are started one by one as work appears, so a small run starts few. */
  private synchronized void hire() {
    if (workers.size() < size && idle == 0 && starting == 0 && !thinning()) {
      var worker = new Worker(this, null);
      workers.add(worker);
      starting++;
      worker.start();
    }
  }

  /**
   * The next assignment, or null when this worker is no longer needed. Trials in progress come
   * before new ones.
   */
  synchronized @Nullable Assignment next(boolean afterWork) throws InterruptedException {
    busy -= afterWork ? 1 : 0;
    starting -= afterWork ? 0 : 1;
    if (thinning() && busy > 0) {
      return null;
    }
    while (offered.isEmpty() && !moreFresh()) {
      if (busy == 0 || failure != null) {
        notifyAll();
        return null;
      }
      idle++;
      wait();
      idle--;
    }
    Assignment assignment = offered.isEmpty() ? fresh.next() : offered.remove();
    busy++;
    if (!offered.isEmpty() || moreFresh()) {
      hire();
    }
    return assignment;
  }

  void called(long nanos) {
    if (nanos > INSTANT_NANOS) {
      instantInARow.set(0);
    } else if (!thinning()) {
      instantInARow.incrementAndGet();
    }
  }

  private boolean thinning() {
    return instantInARow.get() >= INSTANT_CALLS_TO_THIN;
  }

  private boolean moreFresh() {
    return !brake.stopped() && fresh.hasNext();
  }

  synchronized void offer(Assignment assignment) {
    offered.add(assignment);
    hire();
    notifyAll();
  }

  synchronized void failed(Throwable thrown) {
    failure = requireNonNullElse(failure, thrown);
    brake.stop(String.valueOf(thrown.getMessage()));
    notifyAll();
  }

  synchronized void retire(Worker worker) {
    workers.remove(worker);
    if (workers.isEmpty()) {
      done.countDown();
    }
  }
}
