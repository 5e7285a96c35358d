package dev.retake.report;

import static java.util.stream.Collectors.joining;

import dev.retake.input.Text;
import dev.retake.report.GateReport.TaskChange;
import dev.retake.report.TextTable.Column;
import java.util.List;
import java.util.stream.Stream;

/** The tasks behind a gate's verdict. */
final class GateTables {
  private GateTables() {}

  /** The lost and the gained tasks, each cut to so many rows. Empty tables are left out. */
  static List<TextTable> of(GateReport gate, int most) {
    return Stream.of(changes("lost", gate.lost(), most), changes("gained", gate.gained(), most))
        .filter(table -> !table.rows().isEmpty())
        .toList();
  }

  /** Names the first so many broken tasks; empty if there are none. */
  static String broken(GateReport gate, int most) {
    List<String> tasks = gate.brokenTasks();
    return tasks.isEmpty()
        ? ""
        : tasks.stream()
            .limit(most)
            .map(GateTables::name)
            .collect(
                joining(
                    ", ",
                    "Broken: ",
                    tasks.size() > most ? " and " + (tasks.size() - most) + " more." : "."));
  }

  private static TextTable changes(String kind, List<TaskChange> tasks, int most) {
    return TextTable.of(
        tasks.stream().limit(most).toList(),
        List.of(
            new Column<>(
                kind + " (" + (tasks.size() > most ? most + " of " : "") + tasks.size() + ")",
                change -> name(change.task())),
            new Column<>(
                "baseline", change -> change.baselineSolved() + "/" + change.baselineTrials()),
            new Column<>("candidate", change -> change.solved() + "/" + change.trials())));
  }

  private static String name(String task) {
    return Figures.plain(Text.head(task, 200));
  }
}
