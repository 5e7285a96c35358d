package dev.retake.temporal;

import dev.retake.agent.Description;
import dev.retake.agent.Role;
import dev.retake.cost.Usage;
import dev.retake.loop.Rules;
import dev.retake.task.TrialId;
import dev.retake.trial.Call;
import dev.retake.trial.Exchange;
import dev.retake.trial.Gap;
import dev.retake.trial.Round;
import dev.retake.trial.Trace;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Counts the call that a lost worker had in flight. A job makes one step at a time and reports each
 * before the next, so there is at most one. Like any call that is cut off, it has no known usage.
 */
final class LostCall {
  private static final Gap GAP = Gap.byStop("its worker was lost");

  private final Rules rules;
  private final Function<TrialId, List<Round>> journal;

  LostCall(Rules rules, Function<TrialId, List<Round>> journal) {
    this.rules = rules;
    this.journal = journal;
  }

  /**
   * The line to journal after those that the job brought, if it may have been making a call. It
   * goes to the same trial whenever the same job is reported.
   */
  Optional<Round> line(JobId jobId, List<Round> ended, List<Round> pending) {
    if (!pending.isEmpty()) {
      Round round = pending.get(0);
      if (round.exchange().answer() == null) {
        return Optional.of(after(round, Role.AGENT));
      }
      return checksCallOut() ? Optional.of(after(round, Role.JUDGE)) : Optional.empty();
    }
    for (String arm : new TreeSet<>(jobId.lines().keySet())) {
      TrialId trial = jobId.trial(arm);
      Optional<Round> brought = last(ended, trial);
      if (brought.filter(LostCall::endsItsTrial).isEmpty()) {
        return Optional.of(
            brought
                .or(() -> last(journal.apply(trial), trial))
                .map(round -> after(round, Role.AGENT))
                .orElseGet(() -> first(trial)));
      }
    }
    return Optional.empty();
  }

  private boolean checksCallOut() {
    return Stream.of(rules.check(), rules.finalCheck())
        .anyMatch(check -> check != null && !Description.of(check).endpoints().isEmpty());
  }

  private static Optional<Round> last(List<Round> lines, TrialId trial) {
    return lines.stream().filter(line -> line.trial().equals(trial)).reduce((one, later) -> later);
  }

  private static boolean endsItsTrial(Round line) {
    return line.submission() != null || line.gap() != null;
  }

  /**
   * An unfinished round is repeated, since a resumed trial takes its paid parts from its last line.
   */
  private static Round after(Round last, Role role) {
    List<Call> calls = List.of(cutOff(role));
    return last.gap() != null
        ? new Round(
            last.trial(),
            last.number(),
            last.exchange(),
            last.result(),
            calls,
            last.trace(),
            GAP,
            null)
        : empty(last.trial(), last.number() + 1, last.trace(), calls);
  }

  private Round first(TrialId trial) {
    String traceId = UUID.randomUUID().toString().replace("-", "");
    var trace = new Trace(traceId, rules.prompts().version(), List.of(), 0, 0, 0);
    return empty(trial, 1, trace, List.of(cutOff(Role.AGENT)));
  }

  private static Round empty(TrialId trial, int number, Trace like, List<Call> calls) {
    long now = System.currentTimeMillis();
    var trace = new Trace(like.traceId(), like.promptVersion(), like.tags(), now, now, 0);
    return new Round(trial, number, Exchange.NONE, null, calls, trace, GAP, null);
  }

  private static Call cutOff(Role role) {
    return new Call(role, Usage.UNKNOWN, true, false, System.currentTimeMillis(), 0);
  }
}
