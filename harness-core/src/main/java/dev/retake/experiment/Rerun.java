package dev.retake.experiment;

import dev.retake.agent.Replay;
import dev.retake.input.BadInputException;
import dev.retake.journal.StoredRun;
import dev.retake.task.Task;
import dev.retake.trial.Arm;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Follows up a stored run with a new one. */
public final class Rerun {
  private Rerun() {}

  /** The experiment on only those tasks that some trial of the stored run didn't solve. */
  public static Experiment unsolved(Experiment experiment, Path stored) {
    Set<String> unsolved = new HashSet<>();
    Set<String> seen = new HashSet<>();
    StoredRun.read(stored)
        .forEachTrial(
            trial -> {
              seen.add(trial.id().task());
              if (!trial.solved()) {
                unsolved.add(trial.id().task());
              }
            });
    Predicate<Task> wanted = task -> unsolved.contains(task.id()) || !seen.contains(task.id());
    try (Stream<Task> tasks = experiment.allTasks().stream()) {
      if (tasks.noneMatch(wanted)) {
        throw new BadInputException(
            stored + ": every task was solved there, so there is nothing to run again.");
      }
    }
    return experiment.toBuilder().tasks(experiment.allTasks().filter(wanted)).build();
  }

  /** The experiment with the stored run's answers for its agent, so that only its checks run. */
  public static Experiment rescored(Experiment experiment, Path stored) {
    // Replay ignores instructions. They keep apart the arms whose agents differed.
    Arm[] arms =
        experiment.players().stream()
            .map(
                player ->
                    Arm.of(player.arm().strategy())
                        .named(player.name())
                        .withInstructions(
                            "harness " + Outline.harnessNumber(player, experiment.players())))
            .toArray(Arm[]::new);
    return experiment.toBuilder()
        .agent(Replay.read(StoredRun.read(stored).source()))
        .reflector(null)
        .arms(arms)
        .build();
  }
}
