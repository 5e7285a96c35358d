package dev.retake.gate;

import dev.retake.experiment.Run;
import dev.retake.experiment.RunListener;
import dev.retake.input.Text;
import dev.retake.report.Figures;
import dev.retake.task.Task;
import dev.retake.task.TrialId;
import dev.retake.trial.Trial;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The result and effort of every trial of one run, without its text. Thread-safe. */
final class Played implements RunListener {
  record Result(boolean solved, Effort effort) {}

  private final Map<String, Map<Integer, Result>> scored = new ConcurrentHashMap<>();
  private final Map<TrialId, String> errors = new ConcurrentHashMap<>();
  private final AtomicLong restored = new AtomicLong();
  private volatile boolean answered;
  private volatile @Nullable String whyNoAnswer;

  @Override
  public void restored(Trial trial) {
    restored.addAndGet(trial.finished() ? 1 : 0);
    ended(trial);
  }

  @Override
  public void ended(Trial trial) {
    errors.remove(trial.id());
    trial.error().ifPresent(error -> errors.put(trial.id(), error));
    if (trial.lines().stream().anyMatch(round -> round.exchange().answer() != null)) {
      answered = true;
    } else if (trial.finished()) {
      whyNoAnswer = trial.last().feedback();
    }
    if (trial.finished()) {
      scored
          .computeIfAbsent(trial.id().task(), task -> new ConcurrentHashMap<>())
          .put(trial.id().epoch(), new Result(trial.solved(), Effort.of(trial)));
    }
  }

  /** A task's scored trials, by epoch. */
  Map<Integer, Result> of(Task task) {
    return scored.getOrDefault(task.id(), Map.of());
  }

  long count() {
    return scored.values().stream().mapToLong(Map::size).sum();
  }

  /** How many of the scored trials the folder already held. */
  long restoredCount() {
    return restored.get();
  }

  /** What happened to one of the trials, if the agent threw or timed out in them all. */
  Optional<String> neverAnswered() {
    return answered ? Optional.empty() : Optional.ofNullable(whyNoAnswer);
  }

  /** Why some trial that was asked for has no score. */
  String shortfall(Run run) {
    return run.brake()
        .reason()
        .map(why -> "the run stopped, as " + why)
        .orElseGet(
            () ->
                Figures.count(errors.size(), "trial")
                    + " met an error, such as: "
                    + Text.head(errors.values().stream().sorted().findFirst().orElse(""), 300));
  }
}
