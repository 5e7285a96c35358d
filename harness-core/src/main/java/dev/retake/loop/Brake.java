package dev.retake.loop;

import dev.retake.cost.Spend;
import dev.retake.cost.Tokens;
import dev.retake.trial.Budget;
import dev.retake.trial.Stop;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Stops a run: at its budget, on a fatal error, or when asked. Thread-safe. */
public final class Brake {
  private static final double WARN_AT = 0.8;

  private final Budget budget;
  private final Consumer<String> warnings;
  private final long startNanos = System.nanoTime();
  private final boolean unknownBefore;
  private Spend spent;
  private int inFlight;
  private boolean warned;
  private boolean outOfBudget;
  private volatile @Nullable String reason;
  private volatile boolean interrupted;
  private volatile boolean cancelled;

  /** What an earlier part of the run spent counts against the budget. */
  public Brake(Budget budget, Spend alreadySpent, Consumer<String> warnings) {
    this.budget = budget;
    this.spent = alreadySpent;
    unknownBefore = alreadySpent.costUsd() == null;
    this.warnings = warnings;
  }

  /** Makes no further call. Calls in flight end and are kept, since they are paid for. */
  public synchronized void stop(String why) {
    if (reason == null) {
      reason = why;
    }
  }

  /** Stops as on Ctrl-C: no check is begun either. */
  public void interrupt() {
    interrupted = true;
    stop("it was interrupted");
  }

  /** Stops without waiting for the calls in flight. */
  public void cancel() {
    interrupt();
    cancelled = true;
  }

  /** Why the run stopped early, if it did. */
  public Optional<String> reason() {
    return Optional.ofNullable(reason);
  }

  boolean stopped() {
    return reason != null;
  }

  boolean interrupted() {
    return interrupted;
  }

  /** Whether calls in flight are no longer waited for. */
  public boolean cancelled() {
    return cancelled;
  }

  /** Whether the budget is what stopped the run. */
  public synchronized boolean outOfBudget() {
    return outOfBudget;
  }

  /** Counts calls that were made by another process. */
  public void charge(Spend more) {
    spent(more, false);
  }

  /** What is left of each limit that is set. Empty if the run has stopped, or now must. */
  public synchronized Optional<Budget> left() {
    double elapsed = seconds();
    stopAtBudget(spent, elapsed);
    return stopped() ? Optional.empty() : Optional.of(budget.minus(spent, elapsed));
  }

  private void stopAtBudget(Spend committed, double elapsed) {
    if (!stopped()) {
      budget.reached(committed, elapsed, 1).ifPresent(limit -> stop(exhausted(limit)));
      outOfBudget = stopped();
    }
  }

  /** Whether a step may begin. A free check may still finish a round whose answer is paid for. */
  boolean admit(boolean paid) {
    if (!paid) {
      return !interrupted;
    }
    if (!budget.isSet()) {
      return !stopped();
    }
    synchronized (this) {
      Spend committed = spent.plus(new Spend(inFlight, Tokens.NONE, BigDecimal.ZERO));
      stopAtBudget(committed, seconds());
      inFlight += stopped() ? 0 : 1;
      return !stopped();
    }
  }

  void spent(Spend more, boolean admitted) {
    if (budget.isSet()) {
      add(more, admitted).ifPresent(warnings);
    }
  }

  private synchronized Optional<String> add(Spend more, boolean admitted) {
    spent = spent.plus(more);
    inFlight -= admitted ? 1 : 0;
    Optional<Stop> near = warned ? Optional.empty() : budget.reached(spent, seconds(), WARN_AT);
    warned |= near.isPresent();
    return near.filter(limit -> !unknown(limit))
        .map(limit -> "80% of the run's budget of " + amount(limit) + " is used.");
  }

  private boolean unknown(Stop limit) {
    return (limit == Stop.MONEY && spent.costUsd() == null)
        || (limit == Stop.TOKENS && spent.tokens() == null);
  }

  private String exhausted(Stop limit) {
    if (unknown(limit) && unknownBefore) {
      return "calls that its folder already holds have no known usage or price, so the budget of "
          + amount(limit)
          + " can't be kept; budget calls instead, or use a new folder";
    }
    return unknown(limit)
        ? "a call's usage or price is unknown, so the budget of "
            + amount(limit)
            + " can't be kept; report usage and set a price, or budget calls instead"
        : "its budget of " + amount(limit) + " is spent";
  }

  private String amount(Stop limit) {
    return switch (limit) {
      case MONEY -> "$" + budget.costUsd().toPlainString();
      case TOKENS -> budget.tokens() + " tokens";
      case CALLS -> budget.calls() + " calls";
      default -> budget.seconds() + " seconds";
    };
  }

  private double seconds() {
    return (System.nanoTime() - startNanos) / 1e9;
  }
}
