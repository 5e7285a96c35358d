package dev.retake.trial;

import dev.retake.agent.Agent;
import dev.retake.agent.Reflector;
import dev.retake.agent.Request;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A way of using rounds. Start from a constant to make an arm of your own, such as {@code
 * Arm.SINGLE.named("terse").withInstructions("Be brief.")}. Null parts come from the experiment.
 *
 * @param followUp rewrites the request of every round after the first
 * @param rewrite then rewrites every request, the first too, so that the arm shares no round
 */
public record Arm(
    String name,
    Strategy strategy,
    @Nullable Agent agent,
    @Nullable String instructions,
    @Nullable Reflector reflector,
    @Nullable UnaryOperator<Request> followUp,
    @Nullable UnaryOperator<Request> rewrite) {
  public static final Arm SINGLE = of(Strategy.SINGLE);
  public static final Arm RETRY = of(Strategy.RETRY);
  public static final Arm FEEDBACK = of(Strategy.FEEDBACK);
  public static final Arm REFLECT = of(Strategy.REFLECT);

  public Arm {
    if (name.isBlank()) {
      throw new IllegalArgumentException("an arm's name must not be blank");
    }
  }

  public static Arm of(Strategy strategy) {
    return new Arm(strategy.toString(), strategy, null, null, null, null, null);
  }

  public Arm named(String other) {
    return new Arm(other, strategy, agent, instructions, reflector, followUp, rewrite);
  }

  public Arm withAgent(Agent own) {
    return new Arm(name, strategy, own, instructions, reflector, followUp, rewrite);
  }

  public Arm withInstructions(String own) {
    return new Arm(name, strategy, agent, own, reflector, followUp, rewrite);
  }

  public Arm withReflector(Reflector own) {
    return new Arm(name, strategy, agent, instructions, own, followUp, rewrite);
  }

  public Arm withFollowUp(UnaryOperator<Request> change) {
    return new Arm(name, strategy, agent, instructions, reflector, change, rewrite);
  }

  public Arm withRewrite(UnaryOperator<Request> change) {
    return new Arm(name, strategy, agent, instructions, reflector, followUp, change);
  }

  /** The request as this arm sends it. */
  public Request shape(Request request) {
    Request followed = followUp == null || request.round() == 1 ? request : followUp.apply(request);
    return rewrite == null ? followed : rewrite.apply(followed);
  }

  /** The most rounds that a trial in this arm may have. */
  public int rounds(Limits limits) {
    return strategy == Strategy.SINGLE ? 1 : limits.rounds();
  }

  @Override
  public String toString() {
    return name;
  }
}
