package dev.retake.gate;

import dev.retake.experiment.Run;
import dev.retake.gate.Baseline.Entry;
import dev.retake.input.BadInputException;
import dev.retake.input.Text;
import dev.retake.input.Trees;
import dev.retake.loop.Brake;
import dev.retake.report.Figures;
import dev.retake.stats.Bill;
import dev.retake.task.Task;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Adds results to a baseline by running its harness. Its journal, which holds answers, lies in the
 * folder that Git ignores, and only until all of its trials are saved.
 */
final class BaselineRecorder implements AutoCloseable {
  private final GatedArm gated;
  private final BaselineFolder folder;
  private final TrialResults played = new TrialResults();
  private final Run run;
  private Baseline baseline;
  private boolean unsaved = true;
  private boolean worthless;

  /** The occasion keeps one recording from taking up the trials of an unlike one. */
  BaselineRecorder(
      GatedArm gated, BaselineFolder folder, Baseline start, int mostEpochs, String occasion) {
    this.gated = gated;
    this.folder = folder;
    baseline = start;
    String name = Text.digest(gated.description().settings() + gated.setDigest() + occasion);
    run = gated.open(folder.local().resolve("recording-" + name), mostEpochs, Map.of(), played);
  }

  /** Records until each task has so many results. False if some trial could not be scored. */
  boolean reach(List<Task> tasks, int results) {
    Map<Integer, List<Task>> bySize = new TreeMap<>();
    for (Task task : tasks) {
      bySize.computeIfAbsent(baseline.of(task).size(), size -> new ArrayList<>()).add(task);
    }
    bySize.keySet().removeIf(size -> size >= results);
    bySize.forEach(
        (size, some) ->
            run.play(
                some,
                List.of(gated.arm()),
                Epochs.ofBaseline(size),
                Epochs.ofBaseline(results - 1)));
    Map<String, Entry> entries = new HashMap<>(baseline.entries());
    for (Task task : tasks) {
      Entry entry = baseline.of(task);
      while (entry.size() < results) {
        TrialResults.Result next = played.of(task).get(Epochs.ofBaseline(entry.size()));
        if (next == null) {
          return false;
        }
        entry = entry.plus(next);
      }
      entries.put(task.id(), entry);
    }
    unsaved |= !bySize.isEmpty();
    baseline = baseline.with(baseline.epochs(), entries);
    if (baseline.solvedNothing()) {
      played.neverAnswered().ifPresent(this::refuse);
    }
    return true;
  }

  /** Any candidate would pass against an agent that is only set up wrongly. */
  private void refuse(String why) {
    worthless = true;
    throw new BadInputException(
        "The baseline's agent gave no answer in %s, so nothing is recorded. Fix it and run again. One ended with: %s"
            .formatted(Figures.count(played.count(), "trial"), Text.head(why, 300)));
  }

  /** Writes the baseline's file, noting how many epochs were recorded in advance. */
  void save(int epochs) {
    try {
      if (unsaved || epochs != baseline.epochs()) {
        baseline = baseline.with(epochs, baseline.entries());
        folder.write(baseline);
        unsaved = false;
      }
    } catch (IOException e) {
      throw new UncheckedIOException(folder.file() + " can't be written: " + e, e);
    }
  }

  Baseline baseline() {
    return baseline;
  }

  Brake brake() {
    return run.brake();
  }

  long trials() {
    return played.count();
  }

  /** How many of the trials an unfinished recording had left. */
  long restoredTrials() {
    return played.restoredCount();
  }

  Bill spent() {
    return run.results().summary().spent();
  }

  Shortfall shortfall() {
    return played.shortfall(run.brake());
  }

  @Override
  public void close() {
    boolean allSaved =
        !unsaved
            && run.results().summary().complete()
            && gated.tasks().stream().allMatch(this::isSaved);
    run.close();
    if (allSaved || worthless) {
      try {
        Trees.delete(run.folder());
      } catch (IOException e) {
        throw BadInputException.unusable(run.folder(), e);
      }
    }
  }

  private boolean isSaved(Task task) {
    int next = Epochs.ofBaseline(baseline.of(task).size());
    return played.of(task).keySet().stream().allMatch(epoch -> epoch < next);
  }
}
