package dev.retake.evolve.internal.paid;

import dev.retake.cost.Spend;
import dev.retake.evolve.internal.config.Config;
import dev.retake.experiment.Experiment;
import dev.retake.experiment.RunListener;
import dev.retake.gate.Supervisor;
import dev.retake.loop.Brake;
import dev.retake.stats.Bill;
import dev.retake.trial.Budget;
import dev.retake.trial.Call;
import dev.retake.trial.Stop;
import dev.retake.trial.Trial;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Keeps all that one command runs and asks within the experiment's budget. Thread-safe. */
public final class Spending implements RunListener, Supervisor {
  private final Budget budget;
  private final Supervisor outer;
  private final Set<Brake> running = ConcurrentHashMap.newKeySet();
  private final long startNanos = System.nanoTime();
  private Bill bill = Bill.NONE;

  public Spending(Config config) {
    budget = config.subject().experiment().budget();
    outer = config.supervisor();
  }

  public synchronized Bill spent() {
    return bill;
  }

  /** The experiment, with what is left as its budget, and its trials counted here. */
  public Experiment paying(Experiment.Builder experiment) {
    requireFunds();
    return experiment.budget(whole -> left()).listener(this).build();
  }

  @Override
  public void ended(Trial trial) {
    trial.calls().stream().filter(call -> !call.shared()).forEach(this::add);
  }

  @Override
  public <T> T around(Brake brake, Supplier<T> work) {
    running.add(brake);
    try {
      return outer.around(brake, work);
    } finally {
      running.remove(brake);
    }
  }

  void requireFunds() {
    exhaustion()
        .ifPresent(
            why -> {
              throw new Undecided("It stopped, as " + why + ".");
            });
  }

  synchronized void add(Call call) {
    bill = bill.plus(call);
    exhaustion().ifPresent(why -> running.forEach(brake -> brake.stop(why)));
  }

  private synchronized Optional<String> exhaustion() {
    Spend spent = bill.total();
    return budget
        .reached(spent, seconds(), 1)
        .map(
            limit ->
                limit == Stop.MONEY && spent.costUsd() == null
                    ? "a call's price is unknown, so the cost ceiling can't be kept"
                    : "the budget is spent (" + limit.reason() + ")");
  }

  private synchronized Budget left() {
    // Zero is no limit, so a time limit that has just run out must stay above it.
    return budget.minus(bill.total(), Math.min(seconds(), Math.nextDown(budget.seconds())));
  }

  private double seconds() {
    return (System.nanoTime() - startNanos) / 1e9;
  }
}
