package dev.retake.loop;

import static java.util.Objects.requireNonNullElse;

import dev.retake.agent.Agent;
import dev.retake.agent.Reflector;
import dev.retake.agent.Replay;
import dev.retake.input.BadInputException;
import dev.retake.trial.Arm;
import dev.retake.trial.Strategy;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An arm with its agent, instructions and reflector filled in.
 *
 * @param reflector null if the arm doesn't reflect, or its answers are recorded
 */
public record Player(Arm arm, Agent agent, String instructions, @Nullable Reflector reflector) {
  /**
   * Takes what the arm leaves open from the experiment. By default an agent is its own reflector.
   */
  public static Player of(
      Arm arm, @Nullable Agent agent, String instructions, @Nullable Reflector reflector) {
    Agent own = arm.agent() == null ? agent : arm.agent();
    if (own == null) {
      throw new BadInputException(
          "The arm \"" + arm + "\" has no agent. Set one on it or on the experiment.");
    }
    Reflector named = arm.reflector() == null ? reflector : arm.reflector();
    return new Player(
        arm,
        own,
        requireNonNullElse(arm.instructions(), instructions),
        arm.strategy() != Strategy.REFLECT ? null : named != null ? named : reflectorOf(own));
  }

  private static @Nullable Reflector reflectorOf(Agent agent) {
    return agent instanceof Reflector itself
        ? itself
        : agent instanceof Replay ? null : Reflector.backedBy(agent);
  }

  public String name() {
    return arm.name();
  }

  /** Whether both would be sent the same first request, and send it to the same agent. */
  public boolean hasHarnessOf(Player other) {
    return agent.equals(other.agent)
        && instructions.equals(other.instructions)
        && Objects.equals(arm.rewrite(), other.arm.rewrite());
  }
}
