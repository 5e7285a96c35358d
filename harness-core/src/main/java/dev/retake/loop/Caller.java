package dev.retake.loop;

import static java.util.Objects.requireNonNull;

import dev.failsafe.Failsafe;
import dev.failsafe.FailsafeException;
import dev.failsafe.FailsafeExecutor;
import dev.failsafe.RetryPolicy;
import dev.retake.agent.Description;
import dev.retake.agent.InfrastructureException;
import dev.retake.agent.InfrastructureException.Kind;
import dev.retake.agent.Role;
import dev.retake.agent.Step;
import dev.retake.check.Check;
import dev.retake.check.CheckResult;
import dev.retake.trial.Gap;
import java.time.Duration;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs every agent, reflector and check step: the one place that paces, counts and retries calls.
 */
final class Caller {
  private static final Duration LONGEST_RETRY_AFTER = Duration.ofSeconds(60);
  private static final int LONGEST_BACKOFF_FACTOR = 50;

  interface Work<T> {
    T run(Step step) throws Exception;
  }

  private final Rules rules;
  private final Brake brake;
  private final Throttle throttle;
  private final FailsafeExecutor<Object> retrying;
  private final IdentityHashMap<Check, Boolean> paidChecks;
  private final int outagesToStop;
  private final Map<Role, AtomicInteger> outagesInARow;

  Caller(Rules rules, Pacing pacing, Brake brake) {
    this.rules = rules;
    this.brake = brake;
    throttle = new Throttle(pacing);
    paidChecks = new IdentityHashMap<>();
    outagesInARow = new ConcurrentHashMap<>();
    outagesToStop = Math.max(8, pacing.concurrency());
    retrying =
        Failsafe.with(
            RetryPolicy.builder()
                .handleIf(Caller::isTemporary)
                .withMaxRetries(pacing.retries())
                .withDelayFn(
                    context ->
                        delay(
                            pacing.backoff(),
                            context.getAttemptCount(),
                            context.getLastException()))
                .build());
    Stream.of(rules.check(), rules.finalCheck())
        .filter(Objects::nonNull)
        .forEach(check -> paidChecks.put(check, !Description.of(check).endpoints().isEmpty()));
  }

  /** Shares the other's rates and count of outages, under a brake of its own. */
  Caller(Caller other, Brake brake) {
    this.brake = brake;
    rules = other.rules;
    throttle = other.throttle;
    retrying = other.retrying;
    paidChecks = other.paidChecks;
    outagesToStop = other.outagesToStop;
    outagesInARow = other.outagesInARow;
  }

  private static boolean isTemporary(Throwable thrown) {
    return thrown instanceof InfrastructureException outage && outage.isTemporary();
  }

  // Failsafe's own jitter could also shorten a wait, and so disobey Retry-After.
  private static Duration delay(Duration first, int attempts, Throwable thrown) {
    double factor = Math.min(LONGEST_BACKOFF_FACTOR, Math.pow(2, attempts - 1));
    long backoff =
        (long) (first.toNanos() * factor * ThreadLocalRandom.current().nextDouble(0.5, 1));
    Duration asked = ((InfrastructureException) thrown).retryAfter();
    Duration obeyed = asked.compareTo(LONGEST_RETRY_AFTER) > 0 ? LONGEST_RETRY_AFTER : asked;
    return Duration.ofNanos(Math.max(backoff, obeyed.toNanos() + backoff / 4));
  }

  boolean isPaid(Check check) {
    return paidChecks.getOrDefault(check, false);
  }

  /** The step's result, or null after setting the draft's gap or timing it out. */
  <T> @Nullable T call(Worker worker, Order order, Work<T> work) throws OwnFault {
    var meter = new Meter(order, rules, brake, worker);
    var step = new Step(order.trial(), order.draft().number, order.role(), order.folder(), meter);
    AtomicInteger outages =
        outagesInARow.computeIfAbsent(order.role(), role -> new AtomicInteger());
    worker.waiting(true);
    try {
      T result = retrying.get(() -> attempt(worker, order, meter, () -> work.run(step)));
      outages.set(0);
      return result;
    } catch (InfrastructureException outage) {
      order.draft().gap = Gap.byError(String.valueOf(outage.getMessage()));
      stopIfHopeless(outage, order.role(), outages);
    } catch (FailsafeException wrapped) {
      if (wrapped.getCause() instanceof OwnFault fault) {
        throw fault;
      }
      if (!(wrapped.getCause() instanceof InterruptedException)) {
        throw wrapped;
      }
      order.draft().gap = Gap.byStop(brake.reason().orElse("interrupted"));
    } finally {
      worker.waiting(false);
    }
    return null;
  }

  private void stopIfHopeless(InfrastructureException outage, Role role, AtomicInteger inARow) {
    String reason = String.valueOf(outage.getMessage());
    if (outage.kind() == Kind.FATAL) {
      brake.stop(reason);
    } else if (outage.isTemporary() && inARow.incrementAndGet() >= outagesToStop) {
      brake.stop(outagesToStop + " " + role + " calls in a row failed on every attempt: " + reason);
    }
  }

  private <T> @Nullable T attempt(Worker worker, Order order, Meter meter, Callable<T> work)
      throws OwnFault, InterruptedException {
    Throttle.Permit permit = order.paid() ? throttle.acquire(order.promptLength()) : Throttle.FREE;
    if (!brake.admit(order.paid())) {
      permit.release(0, null);
      throw new InterruptedException();
    }
    meter.begin();
    T result = null;
    Throwable thrown = null;
    worker.enter(order.nanos(), overran -> cutOff(order, meter, permit, overran));
    try {
      result = requireNonNull(work.call(), "it returned null");
    } catch (Throwable e) {
      thrown = e;
    }
    boolean inTime = worker.leave();
    InfrastructureException outage =
        thrown == null ? null : Faults.outage(thrown, rules.errors()).orElse(null);
    permit.release(meter.end(outage != null), outage == null ? null : outage.kind());
    if (outage != null) {
      throw outage;
    }
    if (!inTime && order.role() != Role.JUDGE) {
      timeUp(order);
      return null;
    }
    // Ctrl-C also reaches child processes, so a failure after it says nothing about the answer.
    if (brake.interrupted()
        && (result == null
            || (!order.paid() && result instanceof CheckResult check && !check.passed()))) {
      throw new InterruptedException();
    }
    if (result == null) {
      throw new OwnFault(requireNonNull(thrown));
    }
    return result;
  }

  /** Settles a call that its thread has been abandoned in. */
  private void cutOff(Order order, Meter meter, Throttle.Permit permit, boolean overran) {
    permit.release(meter.cutOff(), null);
    Draft draft = order.draft();
    if (!overran) {
      draft.gap = Gap.byStop(brake.reason().orElse("interrupted"));
    } else if (order.role() == Role.JUDGE) {
      draft.gap =
          Gap.byError(
              "The check gave no result in "
                  + TimeUnit.NANOSECONDS.toSeconds(order.nanos())
                  + " s.");
    } else {
      timeUp(order);
    }
  }

  private static void timeUp(Order order) {
    order.draft().timedOut = true;
    order.draft().result =
        CheckResult.fail("The " + order.role() + " ran past the trial's time limit.");
  }
}
