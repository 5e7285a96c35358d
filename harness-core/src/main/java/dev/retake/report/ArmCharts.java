package dev.retake.report;

import static java.util.Objects.requireNonNull;

import dev.retake.agent.Role;
import dev.retake.report.Chart.Axis;
import dev.retake.report.Chart.Series;
import dev.retake.stats.ArmSummary;
import dev.retake.trial.Trial;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The charts that compare arms, counted as the trials stream by. */
final class ArmCharts {
  // Rounding spends up keeps the curves small, and never shows a trial as cheaper than it was.
  private static final MathContext SPEND_STEP = new MathContext(3, RoundingMode.CEILING);

  private static final class Counts {
    final NavigableMap<Double, Long> rounds = new TreeMap<>();
    final NavigableMap<Double, Long> solvedByRounds = new TreeMap<>();
    final NavigableMap<Double, Long> solvedBySpend = new TreeMap<>();
    double mostSpent;
  }

  private final List<ArmSummary> arms;
  private final Map<String, Counts> counts = new HashMap<>();
  private final Measure measure;
  private final boolean rates;
  private int mostRounds;
  private double mostSpent;

  ArmCharts(List<ArmSummary> featured) {
    arms = featured;
    arms.forEach(arm -> counts.put(arm.name(), new Counts()));
    measure = Measure.of(arms);
    rates = arms.stream().noneMatch(CountsOnly::applies);
  }

  void add(Trial trial) {
    Counts arm = counts.get(trial.id().arm());
    if (arm == null || !trial.finished()) {
      return;
    }
    int rounds = trial.last().number();
    double exact = measure.of(trial.spend());
    double spent = exact < 1000 && exact == Math.rint(exact) ? exact : roundedUp(exact);
    mostRounds = Math.max(mostRounds, rounds);
    mostSpent = Math.max(mostSpent, spent);
    arm.mostSpent = Math.max(arm.mostSpent, spent);
    arm.rounds.merge((double) rounds, 1L, Long::sum);
    if (trial.solved()) {
      arm.solvedByRounds.merge((double) rounds, 1L, Long::sum);
      arm.solvedBySpend.merge(spent, 1L, Long::sum);
    }
  }

  private static double roundedUp(double spend) {
    return BigDecimal.valueOf(spend).round(SPEND_STEP).doubleValue();
  }

  /** Those that have something to show. */
  List<Chart> charts() {
    List<Chart> charts = new ArrayList<>();
    if (mostRounds > 1) {
      charts.add(solvedByRound());
    }
    if (mostSpent > 0 && (mostRounds > 1 || measure != Measure.CALLS)) {
      charts.add(solvedWithinCap());
    }
    if (mostRounds > 1) {
      charts.add(rounds());
    }
    Chart byRole = spendByRole();
    if (mostSpent > 0 && arms.size() * byRole.series().size() > 1) {
      charts.add(byRole);
    }
    return charts;
  }

  private Chart solvedByRound() {
    List<Double> at = Chart.range(1, mostRounds);
    List<Series> series =
        byArm(arm -> solvedUpTo(arm, countsOf(arm).solvedByRounds, at, arm.plan().rounds()));
    return new Chart(
        "Solved by round",
        "Trials that ended solved within so many rounds.",
        "line",
        new Axis("round", "whole"),
        solvedAxis(),
        at,
        List.of(),
        series,
        List.of());
  }

  private Chart solvedWithinCap() {
    Set<Double> caps = new TreeSet<>(List.of(0.0));
    counts.values().forEach(arm -> caps.addAll(arm.solvedBySpend.keySet()));
    counts.values().forEach(arm -> caps.add(arm.mostSpent));
    List<Double> at = List.copyOf(caps);
    return new Chart(
        "Solved within a spend cap",
        "Trials that ended solved within so much, reflection included. Read upwards to compare arms"
            + " at equal spend.",
        "step",
        spendAxis(" per trial"),
        solvedAxis(),
        at,
        List.of(),
        byArm(arm -> solvedUpTo(arm, countsOf(arm).solvedBySpend, at, countsOf(arm).mostSpent)),
        List.of());
  }

  private Chart rounds() {
    List<Double> at = Chart.range(1, mostRounds);
    List<Series> series =
        byArm(
            arm -> {
              List<@Nullable Double> trials = new ArrayList<>();
              at.forEach(
                  rounds ->
                      trials.add(countsOf(arm).rounds.getOrDefault(rounds, 0L).doubleValue()));
              return trials;
            });
    return new Chart(
        "Rounds used",
        "Trials by the rounds that they took, solved or not.",
        "bars",
        new Axis("rounds", "whole"),
        new Axis("trials", "whole"),
        at,
        List.of(),
        series,
        List.of());
  }

  private Chart spendByRole() {
    List<Series> series =
        Arrays.stream(Role.values())
            .filter(role -> arms.stream().anyMatch(arm -> arm.bill().of(role).calls() > 0))
            .map(
                role ->
                    Series.of(
                        role.toString(),
                        role.toString(),
                        arms.size(),
                        i -> measure.of(arms.get(i).bill().of(role))))
            .toList();
    String note =
        "Each arm's total, a shared first round included."
            + (measure == Measure.USD
                ? ""
                : " In " + measure.noun + ", as the cost is zero or unknown.");
    return new Chart(
        "Spend by agent, reflector and judge",
        note,
        "stack",
        new Axis("arm", "whole"),
        spendAxis(""),
        Chart.range(1, arms.size()),
        arms.stream().map(ArmSummary::name).toList(),
        series,
        List.of());
  }

  /**
   * Past its {@code reach}, nothing is known of what an arm would have solved, so its line ends. A
   * single try, or an arm that left nothing unsolved, stays as the level to beat.
   */
  private List<@Nullable Double> solvedUpTo(
      ArmSummary arm, NavigableMap<Double, Long> solved, List<Double> at, double reach) {
    boolean ends = arm.plan().rounds() > 1 && arm.solved() < arm.trials();
    List<@Nullable Double> values = new ArrayList<>();
    long sum = 0;
    for (Double each : at) {
      sum += solved.getOrDefault(each, 0L);
      values.add(
          arm.trials() == 0 || (ends && each > reach)
              ? null
              : sum / (double) (rates ? arm.trials() : 1));
    }
    return values;
  }

  private List<Series> byArm(Function<ArmSummary, List<@Nullable Double>> values) {
    return IntStream.range(0, arms.size())
        .mapToObj(i -> new Series(arms.get(i).name(), Chart.colour(i), values.apply(arms.get(i))))
        .toList();
  }

  private Counts countsOf(ArmSummary arm) {
    return requireNonNull(counts.get(arm.name()));
  }

  private Axis solvedAxis() {
    return new Axis("solved", rates ? "rate" : "whole");
  }

  private Axis spendAxis(String per) {
    return new Axis(measure.noun + per, measure == Measure.USD ? "usd" : "whole");
  }
}
