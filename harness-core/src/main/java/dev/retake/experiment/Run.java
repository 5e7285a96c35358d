package dev.retake.experiment;

import dev.retake.journal.Manifest;
import dev.retake.journal.StoredRun;
import dev.retake.loop.Brake;
import dev.retake.loop.Engine;
import dev.retake.loop.Player;
import dev.retake.report.Results;
import dev.retake.stats.Tally;
import dev.retake.task.Task;
import dev.retake.trial.Arm;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/** An experiment's folder, open and locked, in which trials can be played. Thread-safe. */
public final class Run implements AutoCloseable {
  private final Experiment experiment;
  private final Path folder;
  private final Manifest manifest;
  private final Tally tally;
  private final RunStore store;
  private final Brake brake;
  private final Engine engine;

  Run(Experiment experiment, Path folder, Manifest manifest) {
    this.experiment = experiment;
    this.folder = folder;
    this.manifest = manifest;
    tally = new Tally(manifest.plan());
    store = new RunStore(experiment, folder, manifest, tally);
    brake =
        new Brake(
            experiment.budget(),
            tally.spent().total(),
            warning -> System.err.println("retake: " + warning));
    engine = new Engine(experiment.rules(), experiment.pacing(), store, brake);
  }

  /** Plays every trial of the experiment that isn't finished. Errors are played again. */
  public void playAll() {
    play(
        experiment.tasks(),
        experiment.arms().stream().map(Arm::name).toList(),
        1,
        experiment.epochs());
  }

  /**
   * Plays the unfinished trials of these tasks, arms and epochs, and returns when they have ended
   * or the run has stopped. Interrupting the calling thread cancels the run.
   */
  public void play(Iterable<Task> tasks, Collection<String> arms, int firstEpoch, int lastEpoch) {
    List<Player> players =
        experiment.players().stream().filter(player -> arms.contains(player.name())).toList();
    if (players.size() < Set.copyOf(arms).size()) {
      throw new IllegalArgumentException(
          "the arms are " + experiment.arms() + ", but " + arms + " were asked for");
    }
    Dispatcher dispatcher = experiment.dispatcher();
    if (dispatcher == null) {
      engine.play(tasks, players, firstEpoch, lastEpoch);
    } else {
      dispatcher.play(
          new Dispatcher.Batch(
              experiment, folder, store, brake, tasks, players, firstEpoch, lastEpoch));
    }
  }

  /** Stops the run, or tells why it stopped. */
  public Brake brake() {
    return brake;
  }

  public Path folder() {
    return folder;
  }

  /** The figures so far. */
  public Results results() {
    return Results.of(StoredRun.open(folder, manifest), tally.summary());
  }

  @Override
  public void close() {
    store.close();
  }
}
