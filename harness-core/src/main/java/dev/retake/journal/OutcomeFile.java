package dev.retake.journal;

import dev.retake.agent.Role;
import dev.retake.check.CheckResult;
import dev.retake.cost.Usage;
import dev.retake.input.BadInputException;
import dev.retake.input.Fields;
import dev.retake.input.Rows;
import dev.retake.input.Source;
import dev.retake.task.TrialId;
import dev.retake.trial.Call;
import dev.retake.trial.Exchange;
import dev.retake.trial.Round;
import dev.retake.trial.Stop;
import dev.retake.trial.Submission;
import dev.retake.trial.Trace;
import dev.retake.trial.Trial;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Reads outcome files: a task, arm, epoch, round and verdict a line, in any order. */
final class OutcomeFile {
  private static final int HIGHEST_COUNT = 10_000;
  private static final CheckResult FAILED = CheckResult.fail("");
  private static final List<Call> ONE_CALL =
      List.of(new Call(Role.AGENT, Usage.UNKNOWN, false, false, 0, 0));

  private record Outcome(int line, boolean passed) {}

  private OutcomeFile() {}

  static List<Trial> read(Source source, String defaultArm) {
    Map<TrialId, Map<Integer, Outcome>> trials = new LinkedHashMap<>();
    Rows.forEach(
        source,
        row -> {
          if (row.has("traceId")) {
            throw row.error(
                "this is a journal, but not as it was written. Unpack or restore it, and name its"
                    + " run's folder.");
          }
          var id = new TrialId(row.text("task"), row.text("arm", defaultArm), count(row, "epoch"));
          int round = count(row, "round");
          Outcome first =
              trials
                  .computeIfAbsent(id, unused -> new TreeMap<>())
                  .putIfAbsent(round, new Outcome(row.line(), row.flag("passed")));
          if (first != null) {
            throw row.error(
                "round "
                    + round
                    + " of "
                    + id
                    + " is already on line "
                    + first.line
                    + ". Remove one, or give them different epochs.");
          }
        });
    return trials.entrySet().stream()
        .map(each -> trial(each.getKey(), each.getValue(), source))
        .toList();
  }

  private static int count(Fields row, String key) {
    int value = row.integer(key, 1);
    if (value < 1 || value > HIGHEST_COUNT) {
      throw row.error(key + " counts from 1 up to " + HIGHEST_COUNT + ", but was " + value + ".");
    }
    return value;
  }

  /** A trial ends at its first passing round. */
  private static Trial trial(TrialId id, Map<Integer, Outcome> outcomes, Source source) {
    List<Round> rounds = new ArrayList<>();
    for (Map.Entry<Integer, Outcome> each : outcomes.entrySet()) {
      int number = rounds.size() + 1;
      if (each.getKey() != number) {
        throw new BadInputException(
            "%s:%d: %s has round %d but no round %d. Add the missing round."
                .formatted(source.name(), each.getValue().line, id, each.getKey(), number));
      }
      boolean passed = each.getValue().passed;
      Submission end =
          passed || number == outcomes.size()
              ? new Submission(passed ? Stop.PASSED : Stop.ROUNDS, number, passed, null)
              : null;
      rounds.add(
          new Round(
              id,
              number,
              Exchange.NONE,
              passed ? CheckResult.pass() : FAILED,
              ONE_CALL,
              Trace.NONE,
              null,
              end));
      if (passed) {
        break;
      }
    }
    return new Trial(rounds);
  }
}
