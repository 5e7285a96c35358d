package dev.retake.agent;

/**
 * Answers one round. Called from several threads at once.
 *
 * <p>An exception fails the round, unless a failed connection or an {@link InfrastructureException}
 * caused it: that is an error, which is never scored.
 */
@FunctionalInterface
public interface Agent {
  Answer answer(Request request) throws Exception;
}
