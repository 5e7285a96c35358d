package dev.retake.gate;

import dev.retake.experiment.Experiment;
import dev.retake.input.BadInputException;
import dev.retake.report.GateReport.Verdict;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the baseline that a candidate is judged against, and runs the gate in its folder. */
record Judging(GateOptions options, GatedArm candidate, BaselineFolder folder, Path out) {
  Judging {
    if (folder.path().toAbsolutePath().normalize().equals(out.toAbsolutePath().normalize())) {
      throw new BadInputException(
          out
              + ": the baseline's folder gets committed, and a gate's journal quotes the canaries."
              + " Name another folder for the output.");
    }
  }

  GateResult againstStored() {
    return judge(stored(), null);
  }

  GateResult against(Experiment inForce) {
    GatedArm other = runnable(inForce);
    Baseline start = reusable(other);
    int most = options.criteria().mostBaselineEpochs(candidate.tasks().size());
    try (var recorder = new BaselineRecorder(other, folder, start, most, start.recordedAt())) {
      recorder.save(start.epochs());
      return options.supervisor().around(recorder.brake(), () -> judge(start, recorder));
    }
  }

  private GateResult judge(Baseline baseline, @Nullable BaselineRecorder recorder) {
    Optional<GateResult> result;
    boolean ownFolder = GateFiles.isNew(out);
    try (var run = new GateRun(options, candidate, baseline, recorder, out)) {
      if (ownFolder) {
        GateFiles.hideFromGit(out);
      }
      result = options.supervisor().around(run.brake(), () -> decide(run));
    }
    if (result.isPresent()) {
      return result.get();
    }
    GateFiles.setRunAside(out);
    return judge(baseline, recorder);
  }

  /** Empty if all that it came to was an earlier PASS of code that may have changed since. */
  private Optional<GateResult> decide(GateRun run) {
    var ruling = new Ruling(options, candidate, folder, run, run.decide());
    if (ruling.verdict() == Verdict.PASS
        && run.trials().allRestored()
        && candidate.description().opaque()) {
      return Optional.empty();
    }
    GateResult result = ruling.toResult();
    result.writeReports(out);
    return Optional.of(result);
  }

  private Baseline stored() {
    String remedy = " With the agent in force, record it: " + options.recordCommand(folder);
    Baseline stored =
        folder
            .read()
            .orElseThrow(
                () -> new BadInputException(folder.path() + ": there is no baseline." + remedy));
    List<String> changes = stored.staleness(candidate);
    if (!changes.isEmpty()) {
      throw new BadInputException(
          folder.file() + ": the baseline is stale: " + Phrases.list(changes) + "." + remedy);
    }
    if (options.ceilings().containsKey(Ceiling.COST)
        && stored.efforts().stream().anyMatch(effort -> effort.costUsd() == null)) {
      throw new BadInputException(
          folder.file()
              + ": the baseline's cost is unknown, so nothing can pass maxCostRatio. Remove that,"
              + " or set a price and record afresh: "
              + options.freshCommand(folder));
    }
    return stored;
  }

  private GatedArm runnable(Experiment inForce) {
    boolean hasArm = inForce.arms().stream().anyMatch(arm -> arm.name().equals(candidate.arm()));
    GatedArm other =
        GatedArm.of(
            inForce.toBuilder().tasks(candidate.experiment().tasks()).build(),
            hasArm ? candidate.arm() : inForce.arms().get(0).name());
    List<String> changes = Baseline.changes(other.checks(), candidate.checks());
    if (!changes.isEmpty()) {
      throw new BadInputException(
          "The baseline and the candidate must be scored alike, but "
              + Phrases.list(changes)
              + ". Give both the same checks.");
    }
    return other;
  }

  private Baseline reusable(GatedArm inForce) {
    Optional<Baseline> stored = folder.read();
    List<String> changes = stored.map(old -> old.harnessChanges(inForce)).orElse(List.of());
    if (!changes.isEmpty()) {
      throw new BadInputException(
          folder.file()
              + ": this is the baseline of another harness: "
              + Phrases.list(changes)
              + ". Use another folder for this one.");
    }
    return stored
        .filter(old -> old.checkChanges(inForce).isEmpty())
        .map(old -> old.fittedTo(inForce.tasks()))
        .orElseGet(() -> Baseline.empty(inForce));
  }
}
