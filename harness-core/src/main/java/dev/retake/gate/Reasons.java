package dev.retake.gate;

import dev.retake.report.GateReport.Verdict;
import dev.retake.task.Task;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Puts a decision into words. */
final class Reasons {
  private Reasons() {}

  static List<Reason> of(
      ProcedureResult decision,
      GateOptions options,
      List<Task> tasks,
      Shortfall shortfall,
      BaselineFolder folder) {
    Criteria criteria = options.criteria();
    int passes = decision.evidence().size();
    Verdict verdict = decision.verdict();
    return switch (decision.ending()) {
      case WITHIN_MARGIN ->
          List.of(
              new Reason(
                  verdict,
                  "Any drop is smaller than the margin of %s, and no task is broken."
                      .formatted(Phrases.points(criteria.margin())),
                  "The change may be merged. Keep this baseline, so that small drops can't add"
                      + " up."));
      case WORSE ->
          List.of(
              new Reason(
                  verdict,
                  "The candidate solves fewer tasks than the baseline, by more than chance"
                      + " explains.",
                  "Look for the cause on the development set, not on the canaries; then gate the"
                      + " fix."));
      case TASKS_FAILED -> failedTasks(decision, criteria, tasks);
      case OUT_OF_PASSES ->
          List.of(
              new Reason(
                  verdict,
                  "The budget of %s over the set ran out before the evidence was clear."
                      .formatted(passes == 1 ? "1 pass" : passes + " passes"),
                  "Raise the gate's passes above " + passes + " and " + options.rerun() + "."));
      case OUT_OF_BASELINE ->
          List.of(
              new Reason(
                  verdict,
                  "The stored baseline ran out before the evidence was clear.",
                  "Set the gate's baselineEpochs to %d, extend the baseline with its own agent (%s), and %s."
                      .formatted(
                          criteria.mostBaselineEpochs(tasks.size()),
                          options.recordCommand(folder),
                          options.rerun())));
      case INCOMPLETE -> List.of(incomplete(shortfall, options));
    };
  }

  static Reason incomplete(Shortfall shortfall, GateOptions options) {
    return new Reason(
        Verdict.INCONCLUSIVE,
        "The gate is incomplete: " + shortfall.summary() + ".",
        "Remove the cause and " + options.rerun() + ".",
        shortfall);
  }

  private static List<Reason> failedTasks(
      ProcedureResult decision, Criteria criteria, List<Task> tasks) {
    int mustPass = (int) tasks.stream().filter(Task::mustPass).count();
    Map<String, List<Integer>> groups = new LinkedHashMap<>();
    groups.put(
        "Broken (the baseline passed its first %d trials, and the candidate failed all %d tries)"
            .formatted(Criteria.FIRST_EPOCHS, Criteria.triesToBreak(tasks.size())),
        decision.broken());
    groups.put(
        "Must pass, but failed all " + Criteria.triesToPass(mustPass) + " tries",
        decision.mustPassFailed());
    groups.put("Can't reach the bar of " + criteria.perTask(), decision.underBar());
    return groups.entrySet().stream()
        .filter(group -> !group.getValue().isEmpty())
        .map(
            group ->
                new Reason(
                    Verdict.BLOCK,
                    group.getKey() + ": " + Phrases.list(ids(group.getValue(), tasks)) + ".",
                    "Read those tasks' trials in the report, fix the cause, and gate the fix."))
        .toList();
  }

  static List<String> ids(List<Integer> positions, List<Task> tasks) {
    return positions.stream().map(position -> tasks.get(position).id()).toList();
  }
}
