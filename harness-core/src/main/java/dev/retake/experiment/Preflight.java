package dev.retake.experiment;

import dev.retake.agent.Description;
import dev.retake.agent.Replay;
import dev.retake.check.Check;
import dev.retake.cost.Endpoint;
import dev.retake.cost.Price;
import dev.retake.cost.Prices;
import dev.retake.input.BadInputException;
import dev.retake.loop.Player;
import dev.retake.report.Figures;
import dev.retake.task.Task;
import dev.retake.task.TrialId;
import java.util.List;
import java.util.Optional;

/**
 * Refuses, before anything is paid for, a run that could not be scored or could cost without end.
 */
final class Preflight {
  private static final long MOST_REMOTE_CALLS_WITHOUT_BUDGET = 2_000;

  private Preflight() {}

  static void check(Experiment experiment, Description described, int epochs) {
    checkTasks(experiment);
    List<Endpoint> endpoints = described.endpoints();
    requirePrices(experiment, endpoints);
    requireBudget(experiment, endpoints, epochs);
  }

  private static void requirePrices(Experiment experiment, List<Endpoint> endpoints) {
    if (experiment.budget().costUsd().signum() == 0
        && experiment.rules().limits().budget().costUsd().signum() == 0) {
      return;
    }
    for (Endpoint endpoint : endpoints) {
      if (!endpoint.reportsCost() && price(endpoint, experiment.rules().prices()).isEmpty()) {
        throw new BadInputException(
            "There is a money limit, but no price for \""
                + endpoint.model()
                + "\". Set the model's price or the experiment's prices, or limit tokens or calls"
                + " instead.");
      }
    }
  }

  private static void requireBudget(Experiment experiment, List<Endpoint> endpoints, int epochs) {
    if (experiment.budget().isSet() || endpoints.stream().noneMatch(Endpoint::remote)) {
      return;
    }
    long calls = Forecaster.of(experiment, endpoints, epochs).remoteCalls();
    if (calls > MOST_REMOTE_CALLS_WITHOUT_BUDGET) {
      throw new BadInputException(
          "This run could make "
              + Figures.count(calls, "call")
              + " to a remote endpoint, and has no budget. Set one, such as \"budget: {costUsd:"
              + " 5}\", or -Dretake.budget.calls="
              + calls
              + " under JUnit.");
    }
  }

  static void checkTasks(Experiment experiment) {
    Check finalCheck = experiment.rules().finalCheck();
    List<Player> replayed =
        experiment.players().stream().filter(player -> player.agent() instanceof Replay).toList();
    for (Task task : experiment.tasks()) {
      experiment.rules().check().validate(task);
      if (finalCheck != null) {
        finalCheck.validate(task);
      }
      for (Player player : replayed) {
        for (int epoch = 1; epoch <= experiment.epochs(); epoch++) {
          ((Replay) player.agent()).validate(new TrialId(task.id(), player.name(), epoch));
        }
      }
    }
  }

  static Optional<Price> price(Endpoint endpoint, Prices prices) {
    return Optional.ofNullable(endpoint.price()).or(() -> prices.of(endpoint.model()));
  }
}
