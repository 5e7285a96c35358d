package dev.retake.report;

import dev.retake.input.BadInputException;
import dev.retake.journal.StoredRun;
import dev.retake.stats.Summary;
import dev.retake.stats.Tally;
import dev.retake.task.TrialId;
import dev.retake.trial.Plan;
import dev.retake.trial.PlannedArm;
import dev.retake.trial.Trial;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Several runs as one report sees them: side by side, never pooled, and capped if asked. */
final class CombinedRuns {
  private final List<StoredRun> runs;
  private final List<String> labels = new ArrayList<>();
  private final boolean prefixed;
  private final int cap;
  private final ComparableRuns comparable;

  CombinedRuns(List<StoredRun> runs, int cap) {
    if (runs.isEmpty() || cap < 0) {
      throw new BadInputException("Name at least one run, and cap rounds at 1 or more.");
    }
    this.runs = runs;
    this.cap = cap;
    Set<Path> sources = new HashSet<>();
    for (StoredRun run : runs) {
      if (!sources.add(run.source().toAbsolutePath().normalize())) {
        throw new BadInputException(run.source() + ": it is named twice. Name each run once.");
      }
      labels.add(labels.contains(run.name()) ? run.name() + "#" + (labels.size() + 1) : run.name());
    }
    List<String> arms =
        runs.stream().flatMap(run -> run.plan().arms().stream()).map(PlannedArm::name).toList();
    prefixed = Set.copyOf(arms).size() < arms.size();
    comparable = new ComparableRuns(runs);
  }

  Summary summary() {
    var tally = new Tally(plan());
    for (int i = 0; i < runs.size(); i++) {
      // Arms are paired by task id, so unlike sets are counted under unlike ids.
      String mark = comparable.mark(i);
      forEachTrial(i, trial -> tally.add(mark.isEmpty() ? trial : marked(trial, mark)));
    }
    return tally.summary();
  }

  private static Trial marked(Trial trial, String mark) {
    var id = new TrialId(trial.id().task() + mark, trial.id().arm(), trial.id().epoch());
    return new Trial(trial.lines().stream().map(line -> line.of(id)).toList());
  }

  private Plan plan() {
    List<PlannedArm> arms = new ArrayList<>();
    Set<String> notes = new LinkedHashSet<>();
    for (int i = 0; i < runs.size(); i++) {
      for (PlannedArm arm : runs.get(i).plan().arms()) {
        int rounds = cap == 0 ? arm.rounds() : Math.min(cap, arm.rounds());
        arms.add(
            new PlannedArm(
                name(i, arm.name()),
                runs.size() > 1 ? labels.get(i) : "",
                arm.strategy(),
                arm.harness(),
                rounds,
                arm.trials()));
      }
      notes.addAll(runs.get(i).plan().notes());
    }
    notes.addAll(comparable.notes());
    if (cap > 0) {
      notes.add(
          "Trials are capped at "
              + Figures.count(cap, "round")
              + "; later rounds and their cost are left out.");
    }
    return new Plan(
        arms, runs.stream().allMatch(run -> run.plan().finalCheck()), List.copyOf(notes));
  }

  void forEachTrial(Consumer<Trial> action) {
    for (int i = 0; i < runs.size(); i++) {
      forEachTrial(i, action);
    }
  }

  private void forEachTrial(int run, Consumer<Trial> action) {
    runs.get(run)
        .forEachTrial(
            trial -> {
              Trial capped = cap == 0 ? trial : trial.capped(cap);
              action.accept(prefixed ? capped.renamed(name(run, trial.id().arm())) : capped);
            });
  }

  private String name(int run, String arm) {
    return prefixed ? labels.get(run) + "/" + arm : arm;
  }
}
