package dev.retake.benchmarks.gate;

import static java.util.stream.Collectors.joining;

import dev.retake.report.Figures;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Prints the tables of docs/gate.md. Its one argument is the gates in each cell. */
public final class GateCalibration {
  private static final int TASKS = 50;

  private GateCalibration() {}

  public static void main(String[] args) {
    System.out.print(tables(args.length == 0 ? 20_000 : Integer.parseInt(args[0])));
  }

  static String tables(int gates) {
    var text = new StringBuilder();
    text.append(
        heading(
            "Population",
            "Unchanged",
            "-10 points",
            "-20 points",
            "One breaks",
            "Baseline trials"));
    for (Population population : Population.values()) {
      text.append(row(population.title, population, TASKS, gates));
    }
    for (int tasks : List.of(20, 200)) {
      text.append(row("Typical, " + tasks + " tasks", Population.TYPICAL, tasks, gates));
    }
    List<Scenario> typical = scenarios(Population.TYPICAL, TASKS);
    List<Scenario> compared = List.of(typical.get(0), typical.get(1), typical.get(3));
    text.append('\n')
        .append(
            heading(
                "Rule",
                "Blocks an unchanged agent",
                "Blocks -10 points",
                "Blocks one broken task"));
    for (UsualRule rule : UsualRule.values()) {
      text.append(
          line(rule.title, compared.stream().map(each -> percent(each.blockedBy(rule, gates)))));
    }
    text.append(
        line("This gate", compared.stream().map(each -> percent(each.gated(gates).blocked()))));
    return text.append(
            "\nThe broken task is named in %s of the gates.\nOf ten candidates, each 10 points worse, one or more pass %s of the time with `candidates: 1`, and %s with `candidates: 10`.\n"
                .formatted(
                    percent(typical.get(3).gated(gates).named()),
                    percent(typical.get(1).anyPasses(10, 1, gates)),
                    percent(typical.get(1).anyPasses(10, 10, gates))))
        .toString();
  }

  /** Unchanged, 10 points worse, 20 points worse, and with one task broken. */
  static List<Scenario> scenarios(Population population, int tasks) {
    double[] before = population.probabilities(tasks);
    return List.of(
        new Scenario(before, before, 1),
        new Scenario(before, population.dropped(tasks, 10), 2),
        new Scenario(before, population.dropped(tasks, 20), 3),
        new Scenario(before, population.withOneBroken(tasks), 4));
  }

  private static String row(String title, Population population, int tasks, int gates) {
    List<Scenario.Rates> cells =
        scenarios(population, tasks).stream().map(each -> each.gated(gates)).toList();
    return line(
        title,
        Stream.concat(
            cells.stream()
                .map(
                    cell ->
                        String.format(
                            Locale.ROOT,
                            "%.1f / %.1f / %.0f",
                            100 * cell.passed(),
                            100 * cell.blocked(),
                            cell.trials())),
            Stream.of(Figures.decimal(cells.get(0).baselineTrials(), 0))));
  }

  private static String heading(String title, String... columns) {
    return line(title, Stream.of(columns)) + "|---".repeat(columns.length + 1) + "|\n";
  }

  private static String line(String title, Stream<String> cells) {
    return cells.collect(joining(" | ", "| " + title + " | ", " |\n"));
  }

  private static String percent(double share) {
    return Figures.percent(share);
  }
}
