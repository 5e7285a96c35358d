package dev.retake.junit;

import dev.retake.agent.InfrastructureException;
import dev.retake.check.CheckResult;
import dev.retake.experiment.RunListener;
import dev.retake.input.Text;
import dev.retake.report.Figures;
import dev.retake.task.TrialId;
import dev.retake.trial.Gap;
import dev.retake.trial.Stop;
import dev.retake.trial.Submission;
import dev.retake.trial.Trial;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** Keeps what JUnit shows of each trial, which is far less than the trial. */
final class TrialOutcomes implements RunListener {
  private static final int LONGEST_FEEDBACK = 800;

  private enum Kind {
    SOLVED,
    UNSOLVED,
    ASSUMED_AWAY,
    STOPPED,
    ERROR
  }

  private record Outcome(Kind kind, String message) {}

  private static final Outcome SOLVED = new Outcome(Kind.SOLVED, "");
  private static final Outcome NOT_PLAYED =
      new Outcome(Kind.STOPPED, "Not played: the run stopped first.");
  private static final Pattern ASSUMPTION =
      Pattern.compile(
          "The check threw"
              + " (org\\.opentest4j\\.TestAbortedException|org\\.junit\\.[\\w.]*AssumptionViolatedException)");

  private final Map<TrialId, Outcome> outcomes = new ConcurrentHashMap<>();

  private final OptionalAllure allure;

  TrialOutcomes(OptionalAllure allure) {
    this.allure = allure;
  }

  @Override
  public void restored(Trial trial) {
    ended(trial);
  }

  @Override
  public void ended(Trial trial) {
    allure.keep(trial);
    outcomes.put(trial.id(), trial.solved() ? SOLVED : shortfall(trial));
  }

  private static Outcome shortfall(Trial trial) {
    Submission end = trial.last().submission();
    if (end != null) {
      CheckResult scored = end.finalResult();
      String feedback = scored == null ? trial.last().feedback() : scored.feedback();
      return new Outcome(
          Kind.UNSOLVED,
          "Unsolved after %s (%s): %s"
              .formatted(
                  Figures.count(trial.last().number(), "round"),
                  end.stop() == Stop.PASSED ? "failed the final check" : end.stop().reason(),
                  FailureText.line(Text.tail(feedback, LONGEST_FEEDBACK))));
    }
    Gap gap = trial.last().gap();
    String reason = gap == null ? "the run ended" : Figures.plain(gap.reason());
    if (gap == null || !gap.error()) {
      return new Outcome(Kind.STOPPED, "Stopped: " + reason);
    }
    return new Outcome(
        ASSUMPTION.matcher(reason).lookingAt() ? Kind.ASSUMED_AWAY : Kind.ERROR,
        "Not scored: " + reason);
  }

  /** Returns if the trial was solved, fails if it met an error, and otherwise aborts. */
  void report(TrialId trial) {
    allure.trial(trial);
    Outcome outcome = outcomes.getOrDefault(trial, NOT_PLAYED);
    if (outcome.kind == Kind.ERROR) {
      var error =
          new InfrastructureException(InfrastructureException.Kind.PERMANENT, outcome.message);
      error.setStackTrace(new StackTraceElement[0]);
      throw error;
    }
    if (outcome.kind != Kind.SOLVED) {
      throw new Skipped(outcome.message);
    }
  }

  /** An assumption in the trial's fixtures failed. */
  void assumedAway(TrialId trial) {
    outcomes.putIfAbsent(
        trial, new Outcome(Kind.ASSUMED_AWAY, "Not played: an assumption failed."));
  }

  boolean solved(TrialId trial) {
    return SOLVED.equals(outcomes.get(trial));
  }

  String message(TrialId trial) {
    return outcomes.getOrDefault(trial, NOT_PLAYED).message;
  }

  boolean allAssumedAway(long planned) {
    return outcomes.values().stream().filter(outcome -> outcome.kind == Kind.ASSUMED_AWAY).count()
        == planned;
  }
}
