package dev.retake.gate;

import static java.util.Objects.requireNonNull;

import dev.retake.input.Names;
import dev.retake.journal.Fingerprints;
import dev.retake.task.Task;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A harness's results on a canary set, in launch order. It holds no task text and no answer.
 *
 * @param recordedAt when it was begun, which also tells it from any other; growing doesn't change
 *     it
 * @param epochs how many results of each task were recorded in advance; 0 if recorded lazily
 */
record Baseline(
    String recordedAt,
    String arm,
    int epochs,
    Map<String, String> checks,
    Map<String, String> harness,
    Map<String, Entry> entries) {

  /** One task's results: P for a pass and F for a failure. */
  record Entry(String fingerprint, String results, Effort effort) {
    Entry plus(TrialResults.Result next) {
      return new Entry(
          fingerprint, results + (next.solved() ? 'P' : 'F'), effort.plus(next.effort()));
    }

    boolean solved(int index) {
      return results.charAt(index) == 'P';
    }

    int size() {
      return results.length();
    }

    int solvedOfFirst(int count) {
      return (int) IntStream.range(0, count).filter(this::solved).count();
    }
  }

  static Baseline empty(GatedArm gated) {
    return new Baseline(
            Instant.now().toString(), gated.arm(), 0, gated.checks(), gated.harness(), Map.of())
        .fittedTo(gated.tasks());
  }

  /** Keeps the unchanged tasks' results, and begins the others' afresh. */
  Baseline fittedTo(List<Task> tasks) {
    Map<String, Entry> kept = new HashMap<>();
    for (Task task : tasks) {
      Entry entry = entries.get(task.id());
      String fingerprint = task.fingerprint();
      boolean same = entry != null && entry.fingerprint().equals(fingerprint);
      kept.put(task.id(), same ? entry : new Entry(fingerprint, "", Effort.NONE));
    }
    return with(epochs, kept);
  }

  Baseline with(int depth, Map<String, Entry> all) {
    return new Baseline(recordedAt, arm, depth, checks, harness, all);
  }

  Entry of(Task task) {
    return requireNonNull(entries.get(task.id()));
  }

  List<Effort> efforts() {
    return entries.values().stream().map(Entry::effort).toList();
  }

  boolean solvedNothing() {
    return entries.values().stream().noneMatch(entry -> entry.results().contains("P"));
  }

  /** How many results every task has. */
  int depth() {
    return entries.values().stream().mapToInt(Entry::size).min().orElse(0);
  }

  /** Needs {@link Criteria#FIRST_EPOCHS} results of every task. */
  double noise() {
    return Criteria.noise(
        entries.values().stream().mapToInt(entry -> entry.solvedOfFirst(Criteria.FIRST_EPOCHS)));
  }

  /** Why this baseline can't judge the arm; empty if it can. */
  List<String> staleness(GatedArm gated) {
    return Stream.concat(checkChanges(gated).stream(), taskChanges(gated.tasks()).stream())
        .toList();
  }

  List<String> taskChanges(List<Task> tasks) {
    Map<String, String> taken = new TreeMap<>();
    entries.forEach((id, entry) -> taken.put(id, entry.fingerprint()));
    return Fingerprints.changes(taken, tasks);
  }

  List<String> checkChanges(GatedArm gated) {
    return changes(checks, gated.checks());
  }

  List<String> harnessChanges(GatedArm gated) {
    return changes(harness, gated.harness());
  }

  static List<String> changes(Map<String, String> before, Map<String, String> now) {
    return Names.differing(before, now).stream().map(name -> name + " has changed").toList();
  }
}
