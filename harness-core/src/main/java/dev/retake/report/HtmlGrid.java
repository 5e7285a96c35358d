package dev.retake.report;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.retake.stats.ArmSummary;
import dev.retake.trial.Trial;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The page's table of tasks by arms: whole tasks, up to 100,000 trials. */
final class HtmlGrid {
  static final int MOST_TRIALS = 100_000;

  private static final class Row {
    final List<String> tags;
    final IntStream.Builder cells = IntStream.builder();

    Row(List<String> tags) {
      this.tags = tags;
    }
  }

  private final Map<String, Integer> arms = new HashMap<>();
  private final Map<String, Row> rows = new LinkedHashMap<>();
  private final @Nullable Set<String> chosen;
  private final long trials;
  private long held;

  HtmlGrid(Results results, int mostTrials) {
    List<ArmSummary> all = results.summary().arms();
    all.forEach(arm -> arms.put(arm.name(), arms.size()));
    trials = all.stream().mapToLong(arm -> arm.trials() + arm.errors()).sum();
    int perTask = all.stream().mapToInt(arm -> Math.max(1, arm.epochs())).sum();
    chosen = trials <= mostTrials ? null : choose(results, Math.max(1, mostTrials / perTask));
  }

  /** Tasks with a trial that wasn't solved come first. This takes a pass of its own. */
  private static Set<String> choose(Results results, int most) {
    Set<String> failing = new HashSet<>();
    Set<String> others = new LinkedHashSet<>();
    results.forEachTrial(
        trial -> {
          Set<String> kind = trial.solved() ? others : failing;
          if (kind.size() < most) {
            kind.add(trial.id().task());
          }
        });
    others.stream().takeWhile(task -> failing.size() < most).forEach(failing::add);
    return failing;
  }

  boolean holds(Trial trial) {
    return chosen == null || chosen.contains(trial.id().task());
  }

  void add(Trial trial, int cause, int transcript) {
    held++;
    rows.computeIfAbsent(trial.id().task(), task -> new Row(trial.tags()))
        .cells
        .add(requireNonNull(arms.get(trial.id().arm())))
        .add(trial.id().epoch())
        .add(TrialStatus.of(trial).position())
        .add(trial.last().number())
        .add(cause)
        .add(transcript);
  }

  /** Empty if the grid holds every trial. */
  String omission() {
    return chosen == null
        ? ""
        : "This page lists %s of %s, tasks with a failure first. The figures count them all, and trials.csv lists them."
            .formatted(Figures.whole(held), Figures.count(trials, "trial"));
  }

  /** For grid.js: a task's id, its tags, and six numbers a trial. Can be called once. */
  void write(JsonGenerator json) throws IOException {
    json.writeStartArray();
    for (Map.Entry<String, Row> row : rows.entrySet()) {
      int[] cells = row.getValue().cells.build().toArray();
      String[] tags = row.getValue().tags.toArray(String[]::new);
      json.writeStartArray();
      json.writeString(row.getKey());
      json.writeArray(tags, 0, tags.length);
      json.writeArray(cells, 0, cells.length);
      json.writeEndArray();
    }
    json.writeEndArray();
  }
}
