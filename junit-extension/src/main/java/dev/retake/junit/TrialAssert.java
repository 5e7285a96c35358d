package dev.retake.junit;

import dev.retake.report.Figures;
import dev.retake.trial.Stop;
import dev.retake.trial.Trial;
import java.util.function.Predicate;
import org.assertj.core.api.AbstractAssert;

/** Assertions on one trial. A failure shows it round by round. */
public final class TrialAssert extends AbstractAssert<TrialAssert, Trial> {
  TrialAssert(Trial trial) {
    super(trial, TrialAssert.class);
  }

  public TrialAssert isSolved() {
    return expect(Trial::solved, "be solved");
  }

  public TrialAssert isSolvedWithin(int rounds) {
    return expect(
        trial -> trial.solved() && trial.last().number() <= rounds,
        "be solved within " + Figures.count(rounds, "round"));
  }

  /** It was scored, and failed. A trial that met an error is neither solved nor unsolved. */
  public TrialAssert isUnsolved() {
    return expect(trial -> trial.finished() && !trial.solved(), "end unsolved");
  }

  public TrialAssert stoppedBy(Stop stop) {
    return expect(
        trial -> trial.submission().filter(end -> end.stop() == stop).isPresent(),
        "stop with \"" + stop.reason() + "\"");
  }

  private TrialAssert expect(Predicate<Trial> holds, String what) {
    isNotNull();
    if (!holds.test(actual)) {
      throw failure("Expected this trial to %s:%n%s", what, FailureText.of(actual));
    }
    return this;
  }
}
