package dev.retake.evolve.internal.ledger;

import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One line of the ledger: one trial, or one request in production. Null is unknown.
 *
 * @param id 16 hex digits
 * @param at in milliseconds since 1970
 * @param request a keyed digest of the request, by which tasks are told apart
 * @param scores the check's score in each round
 * @param passed the check's result in each round
 * @param gate the verdict under which the harness in force was promoted; empty if there is none
 * @param delegations the sub-agents that were called, in order
 */
public record Observation(
    String id,
    long at,
    String request,
    String taskClass,
    String arm,
    String model,
    List<Double> scores,
    List<Boolean> passed,
    @Nullable Boolean finalCheck,
    String gate,
    List<String> delegations,
    long calls,
    @Nullable Long tokens,
    @Nullable BigDecimal costUsd,
    boolean solved,
    List<Insight> insights) {
  private static final Pattern HEX = Pattern.compile("[0-9a-f]{16,64}");

  public Observation {
    if (!HEX.matcher(id).matches() || !HEX.matcher(request).matches()) {
      throw new IllegalArgumentException(
          "id and request must be hex digits, but were " + id + " and " + request);
    }
    scores = List.copyOf(scores);
    passed = List.copyOf(passed);
    delegations = List.copyOf(delegations);
    insights = List.copyOf(insights);
  }
}
