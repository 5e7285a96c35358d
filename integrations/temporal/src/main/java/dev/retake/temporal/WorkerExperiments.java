package dev.retake.temporal;

import static java.util.stream.Collectors.joining;

import dev.retake.experiment.Experiment;
import dev.retake.input.BadInputException;
import dev.retake.input.Names;
import dev.retake.input.Text;
import dev.retake.loop.Brake;
import dev.retake.loop.Engine;
import dev.retake.loop.Store;
import dev.retake.task.Task;
import dev.retake.trial.Arm;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;

/** The experiments that a worker can play, and the test of whether a client's is one of them. */
final class WorkerExperiments {
  private static final int DIFFERENCES_SHOWN = 8;

  /** An experiment, with engines that keep to its rates together. */
  record Loaded(Experiment experiment, BiFunction<Store, Brake, Engine> engines) {}

  private record Key(String id, String fingerprint) {}

  private final List<Loaded> loaded = new ArrayList<>();
  // One pool, since a gate plays the candidate's tasks on the baseline's agent too.
  private final Map<Key, Task> tasks = new HashMap<>();
  private final Map<BatchSettings, Loaded> agreed = new ConcurrentHashMap<>();

  WorkerExperiments(List<Experiment> experiments, int concurrency) {
    for (Experiment experiment : experiments) {
      // Finds a missing key or sandbox now, and not at the first trial.
      experiment.description();
      loaded.add(
          new Loaded(
              experiment,
              Engine.sharing(
                  experiment.rules(), experiment.pacing().withConcurrency(concurrency))));
      experiment.tasks().forEach(task -> tasks.put(new Key(task.id(), task.fingerprint()), task));
    }
  }

  Task task(JobInput job) {
    String id = job.jobId().task();
    Task task = tasks.get(new Key(id, job.fingerprint()));
    if (task == null) {
      throw new BadInputException("its task \"" + Text.head(id, 100) + "\" is missing or differs");
    }
    return task;
  }

  Loaded matching(BatchSettings settings) {
    return agreed.computeIfAbsent(settings, this::find);
  }

  private Loaded find(BatchSettings settings) {
    Loaded nearest =
        Collections.min(
            loaded, Comparator.comparingInt(each -> differences(each.experiment, settings).size()));
    List<String> differences = differences(nearest.experiment, settings);
    if (!differences.isEmpty()) {
      throw new BadInputException(
          "its experiment differs in "
              + differences.stream().limit(DIFFERENCES_SHOWN).collect(joining(", ")));
    }
    return nearest;
  }

  private static List<String> differences(Experiment whole, BatchSettings settings) {
    Arm[] arms =
        settings.arms().stream()
            .flatMap(name -> whole.arms().stream().filter(arm -> arm.name().equals(name)))
            .toArray(Arm[]::new);
    if (arms.length < settings.arms().size()) {
      return List.of("arms");
    }
    Map<String, String> own = BatchSettings.digests(whole.toBuilder().arms(arms).build());
    return Names.differing(own, settings.digests());
  }
}
