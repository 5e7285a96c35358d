package dev.retake.experiment;

import dev.retake.input.Text;
import dev.retake.journal.Journal;
import dev.retake.journal.Manifest;
import dev.retake.loop.Store;
import dev.retake.stats.Tally;
import dev.retake.task.TrialId;
import dev.retake.trial.Round;
import dev.retake.trial.Trial;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Joins the engine to the journal, the tally and the listeners. */
final class RunStore implements Store {
  private record TaskEpoch(String task, int epoch) {}

  private final Path work;
  private final Tally tally;
  private final List<RunListener> listeners;
  private final int arms;
  private final Journal journal;
  // First rounds that some arm lacks, as after a torn write. Only filled while the run opens.
  private final Map<TaskEpoch, Map<String, Round>> firstRounds = new HashMap<>();

  RunStore(Experiment experiment, Path folder, Manifest manifest, Tally tally) {
    this.tally = tally;
    work = folder.toAbsolutePath().resolve("work");
    listeners = experiment.listeners();
    arms = experiment.arms().size();
    listeners.forEach(listener -> listener.started(manifest.plan()));
    try {
      journal = Journal.open(folder, manifest, experiment.tasks(), this::restore);
    } catch (RuntimeException refused) {
      listeners.forEach(RunListener::closed);
      throw refused;
    }
  }

  private void restore(Trial trial) {
    tally.add(trial);
    List<Round> rounds = trial.rounds();
    if (!rounds.isEmpty()) {
      var key = new TaskEpoch(trial.id().task(), trial.id().epoch());
      Map<String, Round> byArm = firstRounds.computeIfAbsent(key, unused -> new HashMap<>());
      byArm.put(trial.id().arm(), rounds.get(0));
      if (byArm.size() == arms) {
        firstRounds.remove(key);
      }
    }
    listeners.forEach(listener -> listener.restored(trial));
  }

  @Override
  public boolean finished(TrialId trial) {
    return tally.finished(trial);
  }

  @Override
  public List<Round> lines(TrialId trial) {
    return tally.unfinished(trial).map(Trial::lines).orElse(List.of());
  }

  @Override
  public Optional<Round> firstRound(TrialId trial) {
    return Optional.ofNullable(firstRounds.get(new TaskEpoch(trial.task(), trial.epoch())))
        .map(byArm -> byArm.get(trial.arm()));
  }

  @Override
  public void append(List<Round> rounds) {
    journal.append(rounds);
  }

  @Override
  public void checkpoint(Round unfinished, int lines) {
    journal.checkpoint(unfinished, lines);
  }

  @Override
  public void ended(Trial trial) {
    tally.add(trial);
    listeners.forEach(listener -> listener.ended(trial));
  }

  @Override
  public Path folder(TrialId trial) {
    return work.resolve(Text.digest(trial.task() + '\0' + trial.arm() + '\0' + trial.epoch()));
  }

  void close() {
    try {
      journal.close();
      // Only goes if empty: unfinished trials keep their folders.
      work.toFile().delete();
    } finally {
      listeners.forEach(RunListener::closed);
    }
  }
}
