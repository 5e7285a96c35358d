package dev.retake.report;

import static java.util.Objects.requireNonNull;

import dev.retake.agent.Role;
import dev.retake.report.TextTable.Column;
import dev.retake.stats.ArmSummary;
import dev.retake.stats.Comparison;
import dev.retake.stats.RoundCounts;
import dev.retake.stats.Stability;
import dev.retake.stats.Summary;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** The tables that every kind of report shows. */
final class SummaryTables {
  private static final int MOST_K = 8;

  private SummaryTables() {}

  static List<TextTable> of(Summary summary) {
    List<ArmSummary> repeated =
        summary.arms().stream().filter(arm -> arm.stability() != null).toList();
    return Stream.of(
            CountsOnly.applies(summary) ? counts(summary) : success(summary),
            cost(summary),
            stability(repeated),
            passK(repeated),
            comparisons(summary))
        .filter(table -> !table.rows().isEmpty())
        .toList();
  }

  private static TextTable counts(Summary summary) {
    return TextTable.of(
        summary.arms(),
        List.of(
            new Column<>("arm", ArmSummary::name),
            new Column<>("solved", arm -> arm.solved() + "/" + arm.trials()),
            new Column<>("tasks", arm -> String.valueOf(arm.tasks())),
            new Column<>("rounds", arm -> String.valueOf(arm.rounds().rounds())),
            new Column<>("errors", arm -> String.valueOf(arm.errors()))));
  }

  private static TextTable success(Summary summary) {
    return TextTable.of(
        summary.arms(),
        List.of(
            new Column<>("arm", ArmSummary::name),
            new Column<>("solved", arm -> arm.solved() + "/" + arm.trials()),
            new Column<>(
                "success",
                arm ->
                    Figures.percent(arm.successRate() == null ? null : arm.successRate().value())),
            new Column<>("95% interval", arm -> Figures.percentInterval(arm.successRate())),
            new Column<>(
                "rounds to pass", arm -> Figures.decimal(arm.rounds().meanRoundsToPass(), 2)),
            new Column<>("rounds spent", arm -> Figures.decimal(arm.rounds().meanRoundsSpent(), 2)),
            new Column<>("efficiency", arm -> efficiency(arm.rounds())),
            new Column<>("failed last", arm -> String.valueOf(arm.rounds().failedLast())),
            new Column<>("recovery", arm -> Figures.percent(arm.rounds().recoveryRate()))));
  }

  static String efficiency(RoundCounts rounds) {
    String percent = Figures.percent(rounds.improvementEfficiency());
    return rounds.failedWithNext() == 0
        ? percent
        : percent + " (" + rounds.repaired() + "/" + rounds.failedWithNext() + ")";
  }

  private static TextTable cost(Summary summary) {
    List<Column<ArmSummary>> columns = new ArrayList<>();
    columns.add(new Column<>("arm", ArmSummary::name));
    columns.add(new Column<>("calls", arm -> String.valueOf(arm.bill().total().calls())));
    columns.add(new Column<>("tokens", arm -> Figures.totalTokens(arm.bill())));
    columns.add(new Column<>("cost", arm -> Figures.totalCost(arm.bill())));
    for (Role role : List.of(Role.REFLECTOR, Role.JUDGE)) {
      if (summary.spent().of(role).calls() > 0) {
        columns.add(
            new Column<>("of it " + role, arm -> Figures.money(arm.bill().of(role).costUsd())));
      }
    }
    columns.add(
        new Column<>(
            "per trial", arm -> arm.trials() == 0 ? "n/a" : Figures.money(arm.meanCostUsd())));
    columns.add(
        new Column<>(
            "per solved",
            arm -> arm.solved() == 0 ? "n/a" : Figures.money(arm.costPerSolvedUsd())));
    return TextTable.of(summary.arms(), columns);
  }

  private static TextTable stability(List<ArmSummary> arms) {
    Function<ArmSummary, Stability> of = arm -> requireNonNull(arm.stability());
    return TextTable.of(
        arms,
        List.of(
            new Column<>("arm", ArmSummary::name),
            new Column<>("epochs", arm -> String.valueOf(arm.epochs())),
            new Column<>("success sd", arm -> Figures.percent(of.apply(arm).passRateSd())),
            new Column<>("rounds sd", arm -> Figures.decimal(of.apply(arm).roundsSd(), 2)),
            new Column<>("flaky tasks", arm -> Figures.percent(of.apply(arm).flakyShare())),
            new Column<>("noise", arm -> Figures.decimal(of.apply(arm).noise(), 3))));
  }

  private static TextTable passK(List<ArmSummary> arms) {
    int most = Math.min(MOST_K, arms.stream().mapToInt(ArmSummary::epochs).max().orElse(0));
    List<Column<Map.Entry<String, List<Double>>>> columns = new ArrayList<>();
    columns.add(new Column<>("k", Map.Entry::getKey));
    for (int k = 1; k <= most; k++) {
      int index = k - 1;
      columns.add(
          new Column<>(
              String.valueOf(k),
              row ->
                  Figures.decimal(
                      index < row.getValue().size() ? row.getValue().get(index) : null, 3)));
    }
    return TextTable.of(
        arms.stream()
            .flatMap(
                arm ->
                    Stream.of(
                        Map.entry(arm.name() + " pass@k", arm.passAtK()),
                        Map.entry(arm.name() + " pass^k", arm.passPowerK())))
            .toList(),
        columns);
  }

  private static TextTable comparisons(Summary summary) {
    return TextTable.of(
        summary.comparisons(),
        List.of(
            new Column<>("comparison", c -> c.arm() + " against " + c.against()),
            new Column<>("points", c -> Figures.points(c.difference().value())),
            new Column<>("95% interval", c -> Figures.pointsInterval(c.difference())),
            new Column<>("gained", c -> String.valueOf(c.gained())),
            new Column<>("lost", c -> String.valueOf(c.lost())),
            new Column<>("adjusted p", c -> Figures.p(c.adjustedP())),
            new Column<>("per extra solved", SummaryTables::extra)));
  }

  /** The price of each extra solved task: in money if any was spent, and in calls. */
  static String extra(Comparison comparison) {
    BigDecimal cost = comparison.costPerExtraSolvedUsd();
    Double calls = comparison.callsPerExtraSolved();
    if (calls == null) {
      return "n/a";
    }
    return (cost == null || cost.signum() == 0 ? "" : Figures.money(cost) + " and ")
        + Figures.decimal(calls, 1)
        + " calls";
  }
}
