package dev.retake.model;

import dev.retake.agent.InfrastructureException;
import dev.retake.agent.InfrastructureException.Kind;
import dev.retake.agent.Step;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * Bounds one call of another library's client. Some retry an outage for longer than a trial may
 * last, which would turn the outage into the agent's failure.
 */
public record Deadline(Duration limit) {
  /** Below a trial's 300 s, so that a stalled call is an error and is not scored. */
  public static final Duration DEFAULT = Duration.ofMinutes(4);

  public Deadline {
    if (limit.toMillis() < 1) {
      throw new IllegalArgumentException("a deadline must be at least 1 ms, but was " + limit);
    }
  }

  /** Interrupts the call at the limit. If it then throws, the failure is transient. */
  @SuppressWarnings("FutureReturnValueIgnored") // The timer is all that is wanted.
  public <T> T run(Step step, Supplier<T> call) {
    step.awaiting(limit);
    var alarm = new Alarm(Thread.currentThread());
    var done = new CompletableFuture<Boolean>();
    done.orTimeout(limit.toMillis(), TimeUnit.MILLISECONDS).exceptionally(late -> alarm.ring());
    try {
      return call.get();
    } catch (Exception e) { // Kotlin clients throw InterruptedException undeclared.
      if (alarm.silence()) {
        throw new InfrastructureException(
            Kind.TRANSIENT,
            "The model gave no reply in %s s. If it needs longer, give its adapter a deadline."
                .formatted(limit.toMillis() / 1000.0));
      }
      throw e;
    } finally {
      done.complete(true);
      alarm.silence();
    }
  }

  private static final class Alarm {
    private final Thread caller;
    private boolean armed = true;
    private boolean rang;

    Alarm(Thread caller) {
      this.caller = caller;
    }

    synchronized boolean ring() {
      if (armed) {
        rang = true;
        caller.interrupt();
      }
      return rang;
    }

    /** Says whether it rang, and takes its interrupt back. */
    synchronized boolean silence() {
      if (armed && rang) {
        Thread.interrupted();
      }
      armed = false;
      return rang;
    }
  }
}
