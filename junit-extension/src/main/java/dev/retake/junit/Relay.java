package dev.retake.junit;

import static java.util.Objects.requireNonNull;

import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.agent.Described;
import dev.retake.agent.Description;
import dev.retake.agent.Reflection;
import dev.retake.agent.Reflector;
import dev.retake.agent.Replay;
import dev.retake.agent.Request;
import dev.retake.check.Attempt;
import dev.retake.check.Check;
import dev.retake.check.CheckResult;
import dev.retake.experiment.Experiment;
import dev.retake.loop.Player;
import dev.retake.loop.Rules;
import dev.retake.task.Task;
import dev.retake.trial.Arm;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Lets one run, with one journal and budget, call the agent and checks of the current instance. */
final class Relay {
  private volatile @Nullable Experiment current;

  void switchTo(Experiment experiment) {
    current = experiment;
  }

  /** An experiment that describes itself as the given one does, and forwards every call. */
  Experiment standingInFor(Experiment first) {
    // Arms that had one agent must keep one, or reports would take them for different harnesses.
    Map<Agent, Agent> agents = new HashMap<>();
    Map<UnaryOperator<Request>, UnaryOperator<Request>> rewrites = new HashMap<>();
    List<Arm> arms = new ArrayList<>();
    for (Player player : first.players()) {
      Agent agent = player.agent();
      Reflector reflector = player.reflector();
      arms.add(
          new Arm(
              player.name(),
              player.arm().strategy(),
              agent instanceof Replay ? agent : agents.computeIfAbsent(agent, RelayedAgent::new),
              player.instructions(),
              reflector == null ? null : new RelayedReflector(reflector),
              relayed(player.arm(), Arm::followUp),
              rewrites.computeIfAbsent(
                  player.arm().rewrite(), unused -> relayed(player.arm(), Arm::rewrite))));
    }
    Check finalCheck = first.rules().finalCheck();
    return first.toBuilder()
        .arms(arms.toArray(Arm[]::new))
        .check(new RelayedCheck(first.rules().check(), Rules::check))
        .finalCheck(
            finalCheck == null
                ? null
                : new RelayedCheck(finalCheck, rules -> requireNonNull(rules.finalCheck())))
        .shareFirstRound(false)
        .build();
  }

  private @Nullable UnaryOperator<Request> relayed(
      Arm arm, Function<Arm, @Nullable UnaryOperator<Request>> pick) {
    return pick.apply(arm) == null
        ? null
        : request -> requireNonNull(pick.apply(player(request).arm())).apply(request);
  }

  private Player player(Request request) {
    String arm = request.step().trial().arm();
    return requireNonNull(current).players().stream()
        .filter(player -> player.name().equals(arm))
        .findFirst()
        .orElseThrow();
  }

  private abstract static class StandIn<T> implements Described {
    final T original;

    StandIn(T original) {
      this.original = original;
    }

    @Override
    public Description description() {
      return Description.of(original);
    }
  }

  private final class RelayedAgent extends StandIn<Agent> implements Agent {
    RelayedAgent(Agent original) {
      super(original);
    }

    @Override
    public Answer answer(Request request) throws Exception {
      return player(request).agent().answer(request);
    }
  }

  private final class RelayedReflector extends StandIn<Reflector> implements Reflector {
    RelayedReflector(Reflector original) {
      super(original);
    }

    @Override
    public Reflection reflect(Request request) throws Exception {
      return requireNonNull(player(request).reflector()).reflect(request);
    }
  }

  private final class RelayedCheck extends StandIn<Check> implements Check {
    private final Function<Rules, Check> pick;

    RelayedCheck(Check original, Function<Rules, Check> pick) {
      super(original);
      this.pick = pick;
    }

    @Override
    public CheckResult check(Attempt attempt) throws Exception {
      return pick.apply(requireNonNull(current).rules()).check(attempt);
    }

    @Override
    public void validate(Task task) {
      original.validate(task);
    }

    @Override
    public Set<String> fields() {
      return original.fields();
    }

    @Override
    public boolean mayQuoteKey() {
      return original.mayQuoteKey();
    }
  }
}
