package dev.retake.loop;

import dev.retake.agent.Role;
import dev.retake.agent.Step;
import dev.retake.cost.Spend;
import dev.retake.cost.Tokens;
import dev.retake.cost.Usage;
import dev.retake.trial.Call;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Turns what a step records, attempt by attempt, into the round's calls and the run's spend. */
final class Meter implements Step.Observer {
  private static final Duration SLACK = Duration.ofSeconds(5);

  private final Order order;
  private final Rules rules;
  private final Worker worker;
  private final Brake brake;
  private final List<Usage> recorded = new ArrayList<>(1);
  private long startedAt;
  private long startNanos;

  Meter(Order order, Rules rules, Brake brake, Worker worker) {
    this.worker = worker;
    this.order = order;
    this.rules = rules;
    this.brake = brake;
  }

  synchronized void begin() {
    startedAt = System.currentTimeMillis();
    startNanos = System.nanoTime();
  }

  @Override
  public synchronized void record(Usage usage) {
    recorded.add(usage.priced(rules.prices()));
  }

  @Override
  public void awaiting(Duration deadline) {
    // A trial limit below the call's deadline is the user's wish to cut slow calls short.
    if (deadline.toMillis() < rules.limits().budget().seconds() * 1000) {
      worker.spare(deadline.plus(SLACK).toNanos());
    }
  }

  /** Ends an attempt, and returns the tokens that it used. An outage's time is not the trial's. */
  synchronized long end(boolean outage) {
    // An agent that reports nothing has still made a call, of unknown size.
    return settle(outage, recorded.isEmpty() && order.paid(), outage);
  }

  synchronized long cutOff() {
    return settle(false, order.paid(), true);
  }

  private long settle(boolean outage, boolean unreported, boolean lost) {
    long nanos = System.nanoTime() - startNanos;
    long millis = TimeUnit.NANOSECONDS.toMillis(nanos);
    List<Call> calls = new ArrayList<>(1);
    recorded.forEach(
        usage -> calls.add(new Call(order.role(), usage, outage, false, startedAt, millis)));
    recorded.clear();
    if (unreported) {
      calls.add(new Call(order.role(), Usage.UNKNOWN, lost, false, startedAt, millis));
    }
    order.calls().addAll(calls);
    if (!outage && order.role() != Role.JUDGE) {
      order.draft().latencyNanos += nanos;
    }
    Spend spend = Call.total(calls, call -> true);
    if (order.paid() || !calls.isEmpty()) {
      brake.spent(spend, order.paid());
    }
    Tokens tokens = spend.tokens();
    return tokens == null ? 0 : tokens.total();
  }
}
