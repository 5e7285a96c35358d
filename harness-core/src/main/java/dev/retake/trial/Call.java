package dev.retake.trial;

import dev.retake.agent.Role;
import dev.retake.cost.Spend;
import dev.retake.cost.Usage;
import java.util.Collection;
import java.util.function.Predicate;

/**
 * One call to a model or agent.
 *
 * @param failed whether it met an outage or was cut off, so that its work was lost
 * @param shared whether another arm's line paid for it: it counts for this arm, but not again in
 *     the run's total
 * @param startedAt in milliseconds since 1970
 */
public record Call(
    Role role, Usage usage, boolean failed, boolean shared, long startedAt, long latencyMs) {
  private static final Spend UNANSWERED = Spend.of(Usage.FREE);

  public Call asShared() {
    return new Call(role, usage, failed, true, startedAt, latencyMs);
  }

  /** Whether it failed with no word of its usage. Such calls are reported apart from the bill. */
  public boolean unanswered() {
    return failed && usage.tokens() == null && usage.costUsd() == null;
  }

  public Spend spend() {
    return unanswered() ? UNANSWERED : Spend.of(usage);
  }

  public static Spend total(Collection<Call> calls, Predicate<Call> counted) {
    Spend total = Spend.NONE;
    for (Call call : calls) {
      total = counted.test(call) ? total.plus(call.spend()) : total;
    }
    return total;
  }
}
