package dev.retake.experiment;

import static java.util.stream.Collectors.joining;

import dev.retake.agent.Description;
import dev.retake.agent.Reflector;
import dev.retake.agent.Replay;
import dev.retake.check.Check;
import dev.retake.input.Text;
import dev.retake.loop.Player;
import dev.retake.loop.Rules;
import dev.retake.trial.Arm;
import dev.retake.trial.Limits;
import dev.retake.trial.Plan;
import dev.retake.trial.PlannedArm;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** What an experiment records of itself: its settings, and the trials that it plans. */
final class Outline {
  private Outline() {}

  static Description describe(Experiment experiment) {
    Rules rules = experiment.rules();
    Limits limits = rules.limits();
    Description all =
        Description.of(
                Map.of(
                    "arms", experiment.arms().stream().map(Arm::name).collect(joining(", ")),
                    "shareFirstRound", String.valueOf(rules.shareFirstRound()),
                    "prompts", rules.prompts().version(),
                    "limits.rounds", String.valueOf(limits.rounds()),
                    "limits.stalledRounds", String.valueOf(limits.stalledRounds()),
                    "limits.costUsd",
                        limits.budget().costUsd().stripTrailingZeros().toPlainString(),
                    "limits.tokens", String.valueOf(limits.budget().tokens()),
                    "limits.calls", String.valueOf(limits.budget().calls()),
                    "limits.seconds", String.valueOf(limits.budget().seconds())))
            .runningOn(
                Map.of(
                    "java",
                    Runtime.version().toString(),
                    "os",
                    System.getProperty("os.name") + " " + System.getProperty("os.arch")))
            .with("check", Description.of(rules.check()));
    Check finalCheck = rules.finalCheck();
    all = finalCheck == null ? all : all.with("finalCheck", Description.of(finalCheck));
    Player first = experiment.players().get(0);
    all = all.with("agent", harness(first));
    for (Player player : experiment.players()) {
      all = all.with("arms." + player.name(), arm(player, first));
    }
    return all;
  }

  private static Description harness(Player player) {
    Description agent = Description.of(player.agent());
    return player.instructions().isEmpty()
        ? agent
        : agent.with(
            "instructions", Description.of(Map.of("digest", Text.digest(player.instructions()))));
  }

  private static Description arm(Player player, Player first) {
    Description arm = Description.of(Map.of("strategy", player.arm().strategy().toString()));
    Reflector reflector = player.reflector();
    arm = player.hasHarnessOf(first) ? arm : arm.with("agent", harness(player));
    arm = reflector == null ? arm : arm.with("reflector", Description.of(reflector));
    return player.arm().followUp() == null && player.arm().rewrite() == null ? arm : arm.asOpaque();
  }

  static Plan plan(Experiment experiment, int epochs, List<String> notes) {
    List<Player> players = experiment.players();
    long trials = (long) experiment.tasks().size() * epochs;
    List<PlannedArm> arms = new ArrayList<>();
    for (Player player : players) {
      int rounds = player.arm().rounds(experiment.rules().limits());
      // From the settings too, so that arms of different runs match only if their agents do.
      int identity =
          (harnessNumber(player, players) + harness(player).settings().toString()).hashCode();
      arms.add(
          new PlannedArm(player.name(), "", player.arm().strategy(), identity, rounds, trials));
    }
    List<String> all = new ArrayList<>(notes);
    experiment.shard().ifPresent(shard -> all.add(shard.note()));
    if (players.stream().anyMatch(player -> player.agent() instanceof Replay)) {
      all.add("Answers were replayed, which costs nothing; what they first cost is not shown.");
    }
    return new Plan(arms, experiment.rules().finalCheck() != null, all);
  }

  /** The position of the first arm with the same agent and instructions. */
  static int harnessNumber(Player player, List<Player> players) {
    return IntStream.range(0, players.size())
        .filter(i -> players.get(i).hasHarnessOf(player))
        .findFirst()
        .orElseThrow();
  }
}
