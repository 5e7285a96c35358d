package dev.retake.trial;

import dev.retake.agent.Answer;
import dev.retake.check.CheckResult;
import dev.retake.cost.Spend;
import dev.retake.task.TrialId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One answer and its check: one line of the journal.
 *
 * @param number counts from 1
 * @param gap set if the round is unfinished, in which case a later line may finish it
 * @param submission set on a trial's last round
 */
public record Round(
    TrialId trial,
    int number,
    Exchange exchange,
    @Nullable CheckResult result,
    List<Call> calls,
    Trace trace,
    @Nullable Gap gap,
    @Nullable Submission submission) {

  public boolean passed() {
    return result != null && result.passed();
  }

  public double score() {
    return result == null ? 0 : result.score();
  }

  /** The answer's text; empty if there was none. */
  public String answer() {
    Answer answer = exchange.answer();
    return answer == null ? "" : answer.text();
  }

  public String feedback() {
    return result == null ? "" : result.feedback();
  }

  /** What the round cost its arm, shared calls included. */
  public Spend spend() {
    return Call.total(calls, call -> true);
  }

  public Round withCalls(List<Call> all) {
    return new Round(trial, number, exchange, result, all, trace, gap, submission);
  }

  public Round withSubmission(Submission end) {
    return new Round(trial, number, exchange, result, calls, trace, gap, end);
  }

  public Round of(TrialId other) {
    return new Round(other, number, exchange, result, calls, trace, gap, submission);
  }
}
