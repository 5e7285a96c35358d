package dev.retake.stats;

import dev.retake.input.BadInputException;
import dev.retake.task.TrialId;
import dev.retake.trial.Call;
import dev.retake.trial.Plan;
import dev.retake.trial.Round;
import dev.retake.trial.Submission;
import dev.retake.trial.Trial;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Counts trials as they come, in any order, without keeping the finished ones. Thread-safe. */
public final class Tally {
  private final Plan plan;
  private final Map<String, ArmTally> arms = new LinkedHashMap<>();
  private final Map<String, Integer> taskNumbers = new HashMap<>();
  private final Map<TrialId, Trial> unfinished = new LinkedHashMap<>();
  private Bill spent = Bill.NONE;

  public Tally(Plan plan) {
    this.plan = plan;
    plan.arms().forEach(arm -> arms.put(arm.name(), new ArmTally(arm)));
  }

  /** An unfinished trial may be added again, with the lines that it has gained since. */
  public synchronized void add(Trial trial) {
    TrialId id = trial.id();
    ArmTally arm = arms.get(id.arm());
    if (arm == null || finished(id)) {
      throw new BadInputException(
          id
              + (arm == null ? " is in an arm that its run doesn't have" : " is recorded twice")
              + ". Restore the journal as it was written.");
    }
    Submission end = trial.last().submission();
    if (end == null) {
      unfinished.put(id, trial);
      return;
    }
    unfinished.remove(id);
    arm.add(taskNumbers.computeIfAbsent(id.task(), task -> taskNumbers.size()), trial, end);
    spent = plusUnshared(spent, trial);
  }

  public synchronized boolean finished(TrialId id) {
    Integer task = taskNumbers.get(id.task());
    ArmTally arm = arms.get(id.arm());
    return task != null && arm != null && arm.scored(task, id.epoch());
  }

  public synchronized Optional<Trial> unfinished(TrialId id) {
    return Optional.ofNullable(unfinished.get(id));
  }

  /** What the run has spent, a shared first round counted once. */
  public synchronized Bill spent() {
    Bill all = spent;
    for (Trial trial : unfinished.values()) {
      all = plusUnshared(all, trial);
    }
    return all;
  }

  public synchronized Summary summary() {
    List<ArmSummary> figures = new ArrayList<>();
    arms.forEach(
        (name, arm) ->
            figures.add(
                arm.summary(
                    unfinished.values().stream()
                        .filter(trial -> trial.id().arm().equals(name))
                        .toList())));
    return new Summary(
        plan, spent(), List.copyOf(figures), Comparisons.of(List.copyOf(arms.values()), figures));
  }

  private static Bill plusUnshared(Bill bill, Trial trial) {
    Bill sum = bill;
    for (Round line : trial.lines()) {
      for (Call call : line.calls()) {
        sum = call.shared() ? sum : sum.plus(call);
      }
    }
    return sum;
  }
}
