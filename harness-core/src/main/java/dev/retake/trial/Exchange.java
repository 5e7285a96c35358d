package dev.retake.trial;

import dev.retake.agent.Answer;
import dev.retake.agent.Reflection;
import org.jspecify.annotations.Nullable;

/**
 * What the agent was given in a round, and what it gave. Parts that were never reached are null.
 *
 * @param reflection on the round before, bought for this one
 * @param reflectionProblem why this round went on with raw feedback instead
 * @param thrown the exception that the agent threw, as its class name, a colon and its message
 */
public record Exchange(
    @Nullable Reflection reflection,
    @Nullable String reflectionProblem,
    @Nullable String prompt,
    @Nullable Answer answer,
    @Nullable String thrown) {
  public static final Exchange NONE = new Exchange(null, null, null, null, null);
}
