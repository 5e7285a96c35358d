package dev.retake.report;

import dev.retake.agent.Role;
import dev.retake.report.Chart.Axis;
import dev.retake.report.Chart.Kind;
import dev.retake.report.Chart.Series;
import dev.retake.report.Chart.Unit;
import dev.retake.stats.ArmSummary;
import dev.retake.trial.Trial;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The charts that compare arms, counted as the trials stream by. */
final class ArmCharts {
  private final List<ArmSummary> arms;
  private final Map<String, ArmCurves> curves = new LinkedHashMap<>();
  private final SpendUnit unit;
  private final Axis solved;

  ArmCharts(List<ArmSummary> featured) {
    boolean rates = featured.stream().noneMatch(CountsOnly::applies);
    arms = featured;
    arms.forEach(arm -> curves.put(arm.name(), new ArmCurves(arm, rates)));
    unit = SpendUnit.of(arms);
    solved = new Axis("solved", rates ? Unit.RATE : Unit.WHOLE);
  }

  void add(Trial trial) {
    ArmCurves arm = curves.get(trial.id().arm());
    if (arm != null && trial.finished()) {
      arm.add(trial, unit.of(trial.spend()));
    }
  }

  /** Those that have something to show. */
  List<Chart> charts() {
    int mostRounds = curves.values().stream().mapToInt(ArmCurves::mostRounds).max().orElse(0);
    boolean spent = curves.values().stream().anyMatch(arm -> arm.mostSpent() > 0);
    List<Chart> charts = new ArrayList<>();
    if (mostRounds > 1) {
      charts.add(solvedByRound(Chart.range(1, mostRounds)));
    }
    if (spent && (mostRounds > 1 || unit != SpendUnit.CALLS)) {
      charts.add(solvedWithinCap());
    }
    if (mostRounds > 1) {
      charts.add(roundsUsed(Chart.range(1, mostRounds)));
    }
    Chart byRole = spendByRole();
    if (spent && arms.size() * byRole.series().size() > 1) {
      charts.add(byRole);
    }
    return charts;
  }

  private Chart solvedByRound(List<Double> rounds) {
    return Chart.of(Kind.LINE, "Solved by round", "Trials that ended solved within so many rounds.")
        .across(Axis.whole("round"), rounds)
        .showing(solved, byArm(arm -> arm.solvedWithinRounds(rounds)));
  }

  private Chart solvedWithinCap() {
    Stream<Double> spends = curves.values().stream().flatMap(ArmCurves::spends);
    List<Double> caps = Stream.concat(Stream.of(0.0), spends).distinct().sorted().toList();
    String note =
        "Trials that ended solved within so much, reflection included. Read upwards to compare arms"
            + " at equal spend.";
    return Chart.of(Kind.STEP, "Solved within a spend cap", note)
        .across(spendAxis(" per trial"), caps)
        .showing(solved, byArm(arm -> arm.solvedWithinSpend(caps)));
  }

  private Chart roundsUsed(List<Double> rounds) {
    return Chart.of(Kind.BARS, "Rounds used", "Trials by the rounds that they took, solved or not.")
        .across(Axis.whole("rounds"), rounds)
        .showing(Axis.whole("trials"), byArm(arm -> arm.trialsWith(rounds)));
  }

  private Chart spendByRole() {
    List<Series> series =
        Stream.of(Role.values())
            .filter(role -> arms.stream().anyMatch(arm -> arm.bill().of(role).calls() > 0))
            .map(this::spendOf)
            .toList();
    String note =
        "Each arm's total, a shared first round included."
            + (unit == SpendUnit.USD
                ? ""
                : " In " + unit.noun + ", as the cost is zero or unknown.");
    return Chart.of(Kind.STACK, "Spend by agent, reflector and judge", note)
        .across("arm", List.copyOf(curves.keySet()))
        .showing(spendAxis(""), series);
  }

  private Series spendOf(Role role) {
    String name = role.toString();
    return Series.of(name, name, arms.size(), i -> unit.of(arms.get(i).bill().of(role)));
  }

  private List<Series> byArm(Function<ArmCurves, List<@Nullable Double>> values) {
    List<Series> series = new ArrayList<>();
    curves.forEach(
        (name, arm) ->
            series.add(new Series(name, Chart.colour(series.size()), values.apply(arm))));
    return series;
  }

  private Axis spendAxis(String per) {
    return new Axis(unit.noun + per, unit == SpendUnit.USD ? Unit.USD : Unit.WHOLE);
  }
}
