package dev.retake.loop;

import dev.retake.agent.Reflection;
import dev.retake.agent.Replay;
import dev.retake.cost.Spend;
import dev.retake.cost.Usage;
import dev.retake.trial.Call;
import dev.retake.trial.Limits;
import dev.retake.trial.Round;
import dev.retake.trial.Stop;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Decides when a trial stops. */
final class StopRule {
  private StopRule() {}

  static Optional<Stop> after(List<Round> rounds, Player player, Limits limits, boolean timedOut) {
    Round last = rounds.get(rounds.size() - 1);
    if (last.passed()) {
      return Optional.of(Stop.PASSED);
    }
    if (timedOut) {
      return Optional.of(Stop.SECONDS);
    }
    if (last.number() >= player.arm().rounds(limits)) {
      return Optional.of(Stop.ROUNDS);
    }
    if (player.agent() instanceof Replay replay && !replay.has(last.trial(), last.number() + 1)) {
      return Optional.of(Stop.ANSWERS);
    }
    if (limits.stalledRounds() > 0 && stalledInARow(rounds) >= limits.stalledRounds()) {
      return Optional.of(Stop.STALLED);
    }
    // A reflection is only bought with room for the answer after it. Outages use up no limit.
    Spend spent = player.reflector() == null ? Spend.NONE : Spend.of(Usage.FREE);
    for (Round round : rounds) {
      spent = spent.plus(Call.total(round.calls(), call -> !call.failed()));
    }
    return limits.budget().reached(spent, latencyMs(rounds) / 1000.0, 1);
  }

  static long latencyMs(List<Round> rounds) {
    long total = 0;
    for (Round round : rounds) {
      total += round.trace().latencyMs();
    }
    return total;
  }

  private static int stalledInARow(List<Round> rounds) {
    Set<Object> seen = new HashSet<>();
    double bestScore = -1;
    int stalled = 0;
    for (Round round : rounds) {
      Reflection reflection = round.exchange().reflection();
      boolean sameAnswer = !seen.add(Memory.shown(round).strip());
      boolean sameReflection = reflection != null && !seen.add(reflection);
      stalled = (sameAnswer || sameReflection) && round.score() <= bestScore ? stalled + 1 : 0;
      bestScore = Math.max(bestScore, round.score());
    }
    return stalled;
  }
}
