package dev.retake.experiment;

import static java.util.stream.Collectors.joining;

import dev.retake.cost.Spend;
import dev.retake.report.Figures;
import dev.retake.task.TrialId;
import dev.retake.trial.Call;
import dev.retake.trial.Plan;
import dev.retake.trial.Trial;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/** Counts a run's trials as they end, and says on one line where it stands. */
final class ProgressLine {
  private static final class Count {
    long scored;
    long solved;
  }

  private final long planned;
  private final Map<String, Count> arms = new LinkedHashMap<>();
  // A trial that is taken up again ends once more, with its earlier calls.
  private final Map<TrialId, Spend> unfinished = new HashMap<>();
  private final Set<TrialId> errors = new HashSet<>();
  private Spend spent = Spend.NONE;
  private long done;
  private long doneNow;

  ProgressLine(Plan plan) {
    planned = plan.trials();
    plan.arms().forEach(arm -> arms.put(arm.name(), new Count()));
  }

  void add(Trial trial, boolean playedNow) {
    Spend own = Call.total(trial.calls(), call -> !call.shared());
    if (!trial.finished()) {
      unfinished.put(trial.id(), own);
      if (playedNow && trial.error().isPresent()) {
        errors.add(trial.id());
      }
      return;
    }
    unfinished.remove(trial.id());
    errors.remove(trial.id());
    spent = spent.plus(own);
    Count arm = arms.computeIfAbsent(trial.id().arm(), name -> new Count());
    arm.scored++;
    arm.solved += trial.solved() ? 1 : 0;
    done++;
    doneNow += playedNow ? 1 : 0;
  }

  boolean allEnded() {
    return planned > 0 && done + errors.size() >= planned;
  }

  String after(long elapsedMs) {
    var parts = new StringJoiner(" | ");
    parts.add(
        planned == 0
            ? Figures.count(done, "trial")
            : Figures.whole(done) + "/" + Figures.count(planned, "trial"));
    if (!errors.isEmpty()) {
      parts.add(Figures.count(errors.size(), "error"));
    }
    if (done > 0) {
      parts.add(
          arms.entrySet().stream()
              .filter(arm -> arm.getValue().scored > 0)
              .map(arm -> Figures.plain(arm.getKey()) + " " + standing(arm.getValue()))
              .collect(joining(", ")));
    }
    Spend all = unfinished.values().stream().reduce(spent, Spend::plus);
    BigDecimal cost = all.costUsd();
    parts.add(
        cost == null || cost.signum() == 0
            ? Figures.count(all.calls(), "call")
            : Figures.money(cost));
    long left = planned - done - errors.size();
    parts.add(
        left > 0 && doneNow > 0
            ? "~" + time((long) (elapsedMs / (double) doneNow * left)) + " left"
            : time(elapsedMs) + " so far");
    return parts.toString();
  }

  /** Solved trials end sooner, so a rate comes with its count. A gate gives no unbiased rate. */
  private String standing(Count arm) {
    return planned == 0
        ? arm.solved + "/" + arm.scored
        : Figures.percent(arm.solved / (double) arm.scored) + " of " + Figures.whole(arm.scored);
  }

  private static String time(long ms) {
    long seconds = Math.max(1, ms / 1000);
    if (seconds < 60) {
      return seconds + "s";
    }
    return seconds < 3600
        ? seconds / 60 + "m " + seconds % 60 + "s"
        : seconds / 3600 + "h " + seconds % 3600 / 60 + "m";
  }
}
