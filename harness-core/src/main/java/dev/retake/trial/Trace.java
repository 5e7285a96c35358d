package dev.retake.trial;

import java.util.List;

/**
 * Where and when a round ran. Times are in milliseconds; zero if unknown.
 *
 * @param traceId 32 hex digits, the same for all rounds of a trial
 * @param tags the task's tags
 * @param latencyMs the agent's and reflector's time, without checks, backoff or queueing
 */
public record Trace(
    String traceId,
    String promptVersion,
    List<String> tags,
    long startedAt,
    long endedAt,
    long latencyMs) {
  public static final Trace NONE = new Trace("", "", List.of(), 0, 0, 0);
}
