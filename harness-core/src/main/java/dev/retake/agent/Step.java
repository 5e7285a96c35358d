package dev.retake.agent;

import dev.retake.cost.Usage;
import dev.retake.task.TrialId;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;

/** One answer, reflection or check in progress. It lasts through retries. Thread-safe. */
public final class Step {
  private final TrialId trial;
  private final int round;
  private final Role role;
  private final Supplier<Path> folder;
  private final Observer observer;
  private final Map<String, Object> done = new ConcurrentHashMap<>(0);
  private final List<Usage> usage = new CopyOnWriteArrayList<>();

  /** The loop's side of a step. */
  public interface Observer {
    void record(Usage call);

    default void awaiting(Duration deadline) {}
  }

  public Step(TrialId trial, int round, Role role, Supplier<Path> folder, Observer observer) {
    this.trial = trial;
    this.round = round;
    this.role = role;
    this.folder = folder;
    this.observer = observer;
  }

  /** A step outside any experiment, for calling an agent, reflector or check directly. */
  public static Step alone(String task, Role role) {
    Supplier<Path> none =
        () -> {
          throw new IllegalStateException("Only a trial of an experiment has a folder.");
        };
    return new Step(new TrialId(task, "single", 1), 1, role, none, usage -> {});
  }

  public TrialId trial() {
    return trial;
  }

  /** Counts from 1. A reflection belongs to the round that it prepares. */
  public int round() {
    return round;
  }

  public Role role() {
    return role;
  }

  /** The trial's own working directory: made on first use, and deleted when the trial ends. */
  public Path folder() {
    return folder.get();
  }

  /** Counts one call. Record it as soon as it returns, so it counts even if the step then fails. */
  public void record(Usage call) {
    usage.add(call);
    observer.record(call);
  }

  /**
   * Says that a call begins which gives up by itself after so long. The trial's time limit then
   * waits for it, so that a stall late in a trial is still an error and not the agent's failure.
   */
  public void awaiting(Duration deadline) {
    observer.awaiting(deadline);
  }

  /** The calls recorded so far. */
  public List<Usage> usage() {
    return List.copyOf(usage);
  }

  /**
   * Runs {@code work} unless it has succeeded in this step, so a retry doesn't pay for it twice.
   */
  public <T> T once(String key, Class<T> type, Callable<T> work) throws Exception {
    if (!done.containsKey(key)) {
      done.putIfAbsent(key, work.call());
    }
    return type.cast(done.get(key));
  }
}
