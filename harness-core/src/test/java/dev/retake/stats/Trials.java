package dev.retake.stats;

import dev.retake.agent.Role;
import dev.retake.check.CheckResult;
import dev.retake.cost.Usage;
import dev.retake.task.TrialId;
import dev.retake.trial.Call;
import dev.retake.trial.Exchange;
import dev.retake.trial.Gap;
import dev.retake.trial.Plan;
import dev.retake.trial.PlannedArm;
import dev.retake.trial.Round;
import dev.retake.trial.Stop;
import dev.retake.trial.Submission;
import dev.retake.trial.Trace;
import dev.retake.trial.Trial;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Trials written as letters: F and P for a failed and a passed round, E for one that met an error.
 */
final class Trials {
  /** Each round takes one agent call of two cents and 10 ms. */
  static final Usage TWO_CENTS = Usage.FREE.withCost(new BigDecimal("0.02"));

  private Trials() {}

  static Tally tally(long trialsPerArm, String... arms) {
    List<PlannedArm> planned =
        Stream.of(arms).map(arm -> new PlannedArm(arm, "", null, 0, 5, trialsPerArm)).toList();
    return new Tally(new Plan(planned, false, List.of()));
  }

  /** Adds one epoch of an arm: a word a task, or "-" for a task that wasn't played. */
  static void play(Tally tally, String arm, int epoch, String words) {
    String[] tasks = words.strip().split(" ", -1);
    for (int task = 0; task < tasks.length; task++) {
      if (!tasks[task].equals("-")) {
        tally.add(trial(new TrialId("t" + task, arm, epoch), tasks[task]));
      }
    }
  }

  static Trial trial(TrialId id, String letters) {
    List<Round> lines = new ArrayList<>();
    for (int number = 1; number <= letters.length(); number++) {
      char letter = letters.charAt(number - 1);
      boolean error = letter == 'E';
      boolean passed = letter == 'P';
      boolean submits = number == letters.length() && !error;
      lines.add(
          new Round(
              id,
              number,
              Exchange.NONE,
              error ? null : passed ? CheckResult.pass() : CheckResult.fail(""),
              List.of(new Call(Role.AGENT, TWO_CENTS, error, false, 0, 10)),
              new Trace("", "", List.of(), 0, 0, 10),
              error ? Gap.byError("outage") : null,
              submits
                  ? new Submission(passed ? Stop.PASSED : Stop.ROUNDS, number, passed, null)
                  : null));
    }
    return new Trial(lines);
  }
}
