package dev.retake.agent;

/**
 * Turns a failure into a reflection. Called from several threads at once.
 *
 * <p>If it throws, and no outage is the cause, the round goes on with the raw feedback and the
 * journal says so.
 */
@FunctionalInterface
public interface Reflector {
  /**
   * The request's history holds the failed answer and feedback; its prompt asks for a reflection.
   */
  Reflection reflect(Request request) throws Exception;

  /** Asks a model, or any other agent, for the reflection as JSON. */
  static Reflector backedBy(Agent agent) {
    return new AgentReflector(agent);
  }
}
