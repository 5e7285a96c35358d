package dev.retake.gate;

import dev.retake.gate.ProcedureResult.Ending;
import dev.retake.report.Figures;
import dev.retake.report.GateReport;
import dev.retake.report.GateReport.TaskChange;
import dev.retake.report.GateReport.Verdict;
import dev.retake.report.Results;
import dev.retake.stats.Bill;
import dev.retake.task.Task;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * The verdict on a run: the procedure's decision, unless a ceiling or a missing score is graver.
 */
final class Ruling {
  private static final double NOTABLE_CHANGE = 0.5;

  private final GateOptions options;
  private final GatedArm candidate;
  private final BaselineFolder folder;
  private final GateRun run;
  private final ProcedureResult decision;
  private final Results results;
  private final List<Reason> reasons;

  Ruling(
      GateOptions options,
      GatedArm candidate,
      BaselineFolder folder,
      GateRun run,
      ProcedureResult decision) {
    this.options = options;
    this.candidate = candidate;
    this.folder = folder;
    this.run = run;
    this.decision = decision;
    results = run.results();
    reasons = gravest(reasons());
  }

  Verdict verdict() {
    return reasons.get(0).verdict();
  }

  private List<Reason> reasons() {
    BaselineRecorder recorder = run.recorder();
    if (decision.ending() == Ending.OUT_OF_BASELINE && recorder != null) {
      return List.of(Reasons.incomplete(recorder.shortfall().ofTheBaseline(), options));
    }
    Shortfall shortfall = run.trials().shortfall(run.brake());
    List<Reason> all =
        new ArrayList<>(Reasons.of(decision, options, candidate.tasks(), shortfall, folder));
    if (decision.verdict() == Verdict.PASS && !results.summary().complete()) {
      all.add(Reasons.incomplete(shortfall, options));
    }
    int passes = decision.evidence().size();
    if (passes > 0 && decision.ending() != Ending.INCOMPLETE) {
      List<Effort> efforts =
          candidate.tasks().stream().map(task -> run.trials().effort(task, passes)).toList();
      List<Effort> before = run.baseline().efforts();
      options
          .ceilings()
          .forEach((ceiling, ratio) -> ceiling.check(ratio, efforts, before).ifPresent(all::add));
    }
    return all;
  }

  private static List<Reason> gravest(List<Reason> all) {
    return Stream.of(Verdict.BLOCK, Verdict.INCONCLUSIVE)
        .map(verdict -> all.stream().filter(reason -> reason.verdict() == verdict).toList())
        .filter(some -> !some.isEmpty())
        .findFirst()
        .orElse(all);
  }

  /** Also counts the candidate among those that the set has judged. */
  GateResult toResult() {
    // A run that never finished a pass has had no chance of passing, so it isn't counted.
    OptionalInt judged =
        folder.countCandidates(
            candidate.setDigest(), decision.evidence().isEmpty() ? null : run.identity());
    BaselineRecorder recorder = run.recorder();
    GateReport report = report();
    return new GateResult(
        report,
        heading(),
        texts(),
        shortfall().map(Shortfall::error).orElse(""),
        results.summary().spent(),
        recorder == null ? 0 : recorder.trials(),
        recorder == null ? Bill.NONE : recorder.spent(),
        judged.orElse(1),
        Caveats.of(options, candidate, run, judged),
        results.withGate(report));
  }

  private String heading() {
    return "arm \"%s\" on %s, against the baseline of arm \"%s\" from %s"
        .formatted(
            candidate.arm(),
            Figures.count(candidate.tasks().size(), "canary task"),
            run.baseline().arm(),
            run.baseline().recordedAt().replaceFirst("T.*", ""));
  }

  private List<String> texts() {
    return reasons.stream().map(Reason::text).toList();
  }

  private Optional<Shortfall> shortfall() {
    return reasons.stream().map(Reason::shortfall).filter(Objects::nonNull).findFirst();
  }

  private GateReport report() {
    List<GateReport.Pass> passes =
        decision.evidence().stream()
            .map(bets -> new GateReport.Pass(bets.forPass(), bets.forBlock()))
            .toList();
    List<TaskChange> changes =
        passes.isEmpty() ? List.of() : candidate.tasks().stream().map(this::change).toList();
    return new GateReport(
        verdict(),
        candidate.arm(),
        String.join(" ", texts()),
        new GateReport.Evidence(options.criteria().passAt(), options.criteria().blockAt(), passes),
        moved(changes, task -> -gain(task)),
        moved(changes, Ruling::gain),
        Reasons.ids(decision.broken(), candidate.tasks()),
        run.trials().count(),
        reasons.get(0).nextStep(),
        shortfall().isEmpty());
  }

  /** The tasks that moved notably by this measure, the furthest first. */
  private static List<TaskChange> moved(
      List<TaskChange> changes, ToDoubleFunction<TaskChange> distance) {
    return changes.stream()
        .filter(task -> distance.applyAsDouble(task) >= NOTABLE_CHANGE)
        .sorted(Comparator.comparingDouble(distance).reversed())
        .toList();
  }

  private TaskChange change(Task task) {
    Collection<TrialResults.Result> trials = run.trials().of(task).values();
    int solved = (int) trials.stream().filter(TrialResults.Result::solved).count();
    Baseline.Entry before = run.baseline().of(task);
    return new TaskChange(
        task.id(), solved, trials.size(), before.solvedOfFirst(before.size()), before.size());
  }

  private static double gain(TaskChange task) {
    return (double) task.solved() / task.trials()
        - (double) task.baselineSolved() / task.baselineTrials();
  }
}
