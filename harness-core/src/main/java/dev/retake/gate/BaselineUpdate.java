package dev.retake.gate;

import static java.util.stream.Collectors.joining;

import dev.retake.report.Figures;
import dev.retake.stats.Bill;
import dev.retake.task.Task;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Records a baseline in advance, keeping whatever of the stored one still holds. */
final class BaselineUpdate {
  private final GateOptions options;
  private final GatedArm gated;
  private final BaselineFolder folder;
  private final List<String> lines = new ArrayList<>();

  BaselineUpdate(GateOptions options, GatedArm gated, BaselineFolder folder) {
    this.options = options;
    this.gated = gated;
    this.folder = folder;
  }

  BaselineResult record(boolean afresh) {
    Optional<Baseline> stored = afresh ? Optional.empty() : folder.read();
    Optional<Baseline> kept = stored.filter(this::stillHolds);
    // Tasks that join a baseline get as many results as the others, which so need no more.
    int epochs =
        options.baselineEpochs() > 0
            ? options.baselineEpochs()
            : kept.filter(old -> !old.taskChanges(gated.tasks()).isEmpty())
                .map(Baseline::epochs)
                .orElse(0);
    int most = Math.max(epochs, options.criteria().mostBaselineEpochs(gated.tasks().size()));
    Baseline start =
        kept.map(old -> old.fittedTo(gated.tasks())).orElseGet(() -> Baseline.empty(gated));
    String occasion = kept.map(Baseline::recordedAt).orElse("");
    try (var recorder = new BaselineRecorder(gated, folder, start, most, occasion)) {
      return options
          .supervisor()
          .around(recorder.brake(), () -> outcome(recorder, fill(recorder, epochs)));
    }
  }

  private boolean stillHolds(Baseline stored) {
    List<String> settings = new ArrayList<>(stored.checkChanges(gated));
    settings.addAll(stored.harnessChanges(gated));
    if (!settings.isEmpty()) {
      lines.add("Every task is recorded afresh, as " + Phrases.list(settings) + ".");
      return false;
    }
    List<String> tasks = stored.taskChanges(gated.tasks());
    boolean opaque = gated.description().opaque();
    if (opaque && tasks.isEmpty() && options.baselineEpochs() <= stored.depth()) {
      lines.add(
          "Every task is recorded afresh, as the agent or a check is code that can't be"
              + " fingerprinted.");
      return false;
    }
    if (!tasks.isEmpty()) {
      lines.add("Only what changed is recorded: " + Phrases.list(tasks) + ".");
    }
    if (opaque) {
      lines.add(
          "The agent or a check is code that can't be fingerprinted. If it has changed too, record"
              + " afresh: "
              + options.freshCommand(folder)
              + ".");
    }
    return true;
  }

  private boolean fill(BaselineRecorder recorder, int given) {
    List<Task> tasks = gated.tasks();
    if (!recorder.reach(tasks, Criteria.FIRST_EPOCHS)) {
      return false;
    }
    int epochs =
        given > 0
            ? given
            : options.criteria().baselineEpochs(tasks.size(), recorder.baseline().noise());
    if (!recorder.reach(tasks, epochs)) {
      return false;
    }
    recorder.save(recorder.baseline().depth());
    return true;
  }

  private BaselineResult outcome(BaselineRecorder recorder, boolean complete) {
    Bill spent = recorder.spent();
    if (!complete) {
      lines.add("The baseline is not recorded: " + recorder.shortfall() + ".");
      lines.add("Every finished trial is kept. To go on, record again.");
    } else if (recorder.trials() == 0 && lines.isEmpty()) {
      lines.add(
          folder.file()
              + " is up to date. To record it afresh: "
              + options.freshCommand(folder)
              + ".");
    } else {
      describe(recorder);
    }
    lines.add("Spent: " + Phrases.spent(recorder.trials(), spent) + ".");
    return new BaselineResult(
        complete,
        recorder.trials(),
        spent,
        lines.stream().map(Figures::plain).collect(joining("\n")));
  }

  private void describe(BaselineRecorder recorder) {
    Baseline baseline = recorder.baseline();
    int epochs = baseline.depth();
    int solved = baseline.entries().values().stream().mapToInt(e -> e.solvedOfFirst(epochs)).sum();
    lines.add(
        "The baseline of \"%s\" holds %s of %s: %d of %d trials passed, with noise %s."
            .formatted(
                gated.arm(),
                Figures.count(epochs, "epoch"),
                Figures.count(gated.tasks().size(), "task"),
                solved,
                epochs * gated.tasks().size(),
                Figures.decimal(baseline.noise(), 3)));
    if (recorder.restoredTrials() > 0 && gated.description().opaque()) {
      lines.add(
          "An unfinished recording gave %s. If the agent's or a check's code has changed since, record afresh: %s."
              .formatted(
                  Figures.count(recorder.restoredTrials(), "trial"), options.freshCommand(folder)));
    }
    lines.add("Commit " + folder.file() + ".");
  }
}
