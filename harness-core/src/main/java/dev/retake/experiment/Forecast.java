package dev.retake.experiment;

import dev.retake.report.Figures;
import dev.retake.trial.Budget;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * The most that an experiment can take, if every round fails and no call has to be retried.
 *
 * @param remoteCalls those of the calls that go to another machine
 * @param costUsd null if some call has no price or no limit on its output
 * @param unbounded why the cost is null; otherwise empty
 */
public record Forecast(
    long trials,
    long calls,
    long remoteCalls,
    @Nullable BigDecimal costUsd,
    String unbounded,
    Budget budget) {
  @Override
  public String toString() {
    String most =
        costUsd == null ? "an unknown amount: " + unbounded : "at most " + Figures.money(costUsd);
    String capped =
        budget.costUsd().signum() > 0
            ? " The budget stops the run at " + Figures.money(budget.costUsd()) + "."
            : "";
    return "%s, with at most %s (%d remote), costing %s.%s"
        .formatted(
            Figures.count(trials, "trial"),
            Figures.count(calls, "call"),
            remoteCalls,
            most,
            capped);
  }
}
