package dev.retake.experiment;

import dev.retake.loop.Brake;
import dev.retake.loop.Player;
import dev.retake.loop.Store;
import dev.retake.task.Task;
import java.nio.file.Path;
import java.util.List;

/** Has a run's trials played by other processes, and keeps their rounds in the run's store. */
@FunctionalInterface
public interface Dispatcher {
  /** Returns when the batch's unfinished trials have ended, or its brake is on. */
  void play(Batch batch);

  /** The trials of these tasks, players and epochs, in the run that the folder holds. */
  record Batch(
      Experiment experiment,
      Path folder,
      Store store,
      Brake brake,
      Iterable<Task> tasks,
      List<Player> players,
      int firstEpoch,
      int lastEpoch) {}
}
