package dev.retake.stats;

import dev.retake.agent.Role;
import dev.retake.cost.Spend;
import dev.retake.trial.Call;

/**
 * What some calls cost, by who made them.
 *
 * @param failedCalls calls that met an outage or were cut off; they are in the totals
 * @param unansweredCalls those of them that reported no usage, so that any charge is unknown
 */
public record Bill(
    Spend agent, Spend reflector, Spend judge, long failedCalls, long unansweredCalls) {
  public static final Bill NONE = new Bill(Spend.NONE, Spend.NONE, Spend.NONE, 0, 0);

  public Spend total() {
    return agent.plus(reflector).plus(judge);
  }

  public Spend of(Role role) {
    return role == Role.AGENT ? agent : role == Role.REFLECTOR ? reflector : judge;
  }

  public Bill plus(Call call) {
    return new Bill(
        call.role() == Role.AGENT ? agent.plus(call.spend()) : agent,
        call.role() == Role.REFLECTOR ? reflector.plus(call.spend()) : reflector,
        call.role() == Role.JUDGE ? judge.plus(call.spend()) : judge,
        failedCalls + (call.failed() ? 1 : 0),
        unansweredCalls + (call.unanswered() ? 1 : 0));
  }
}
