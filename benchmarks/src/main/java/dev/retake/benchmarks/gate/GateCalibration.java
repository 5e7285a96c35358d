package dev.retake.benchmarks.gate;

import static dev.retake.report.Figures.percent;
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
    Scenarios typical = Scenarios.of(Population.TYPICAL, TASKS);
    return String.join("\n", populations(gates), rules(typical, gates), remarks(typical, gates));
  }

  private static String populations(int gates) {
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
    return text.toString();
  }

  private static String rules(Scenarios typical, int gates) {
    var text = new StringBuilder();
    List<Scenario> compared = List.of(typical.unchanged(), typical.tenWorse(), typical.oneBroken());
    text.append(
        heading(
            "Rule", "Blocks an unchanged agent", "Blocks -10 points", "Blocks one broken task"));
    for (UsualRule rule : UsualRule.values()) {
      text.append(
          line(rule.title, compared.stream().map(each -> percent(each.blockedBy(rule, gates)))));
    }
    text.append(
        line("This gate", compared.stream().map(each -> percent(each.gated(gates).blocked()))));
    return text.toString();
  }

  private static String remarks(Scenarios typical, int gates) {
    return """
    The broken task is named in %s of the gates.
    Of ten candidates, each 10 points worse, one or more pass %s of the time with \
    `candidates: 1`, and %s with `candidates: 10`.
    """
        .formatted(
            percent(typical.oneBroken().gated(gates).named()),
            percent(typical.tenWorse().anyPasses(10, 1, gates)),
            percent(typical.tenWorse().anyPasses(10, 10, gates)));
  }

  private static String row(String title, Population population, int tasks, int gates) {
    List<Scenario.Rates> cells =
        Scenarios.of(population, tasks).all().map(each -> each.gated(gates)).toList();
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
}
