package dev.retake.gate;

import dev.retake.experiment.RunListener;
import dev.retake.input.Text;
import dev.retake.loop.Brake;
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
final class TrialResults implements RunListener {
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

  boolean allRestored() {
    return count() == restoredCount();
  }

  /** What a task took in the first passes. Reruns are left out, as they are drawn from failures. */
  Effort effort(Task task, int passes) {
    return of(task).entrySet().stream()
        .filter(trial -> trial.getKey() <= passes)
        .map(trial -> trial.getValue().effort())
        .reduce(Effort.NONE, Effort::plus);
  }

  Shortfall shortfall(Brake brake) {
    Optional<String> stopped = brake.reason();
    // Where a trial met an error, the brake's reason may quote it.
    if (stopped.isPresent() && (errors.isEmpty() || brake.outOfBudget())) {
      return new Shortfall("the run stopped, as " + stopped.get(), "");
    }
    String error = stopped.or(() -> errors.values().stream().sorted().findFirst()).orElse("");
    return new Shortfall(
        (stopped.isPresent() ? "the run stopped after " : "")
            + Figures.count(errors.size(), "trial")
            + " met an error",
        Text.head(error, 600));
  }
}
