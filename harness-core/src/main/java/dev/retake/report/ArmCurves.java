package dev.retake.report;

import dev.retake.stats.ArmSummary;
import dev.retake.trial.Trial;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One arm's scored trials by the rounds that they took and by what they spent. */
final class ArmCurves {
  // Rounding spends up keeps the curves small, and never shows a trial as cheaper than it was.
  private static final MathContext SPEND_STEP = new MathContext(3, RoundingMode.CEILING);

  private final ArmSummary arm;
  private final boolean rates;
  private final NavigableMap<Double, Long> trialsByRounds = new TreeMap<>();
  private final Map<Double, Long> solvedByRounds = new HashMap<>();
  private final Map<Double, Long> solvedBySpend = new HashMap<>();
  private double mostSpent;

  /** Gives the solved trials as rates, or else as counts. */
  ArmCurves(ArmSummary arm, boolean rates) {
    this.arm = arm;
    this.rates = rates;
  }

  void add(Trial trial, double spend) {
    double rounds = trial.last().number();
    double spent = roundedUp(spend);
    mostSpent = Math.max(mostSpent, spent);
    trialsByRounds.merge(rounds, 1L, Long::sum);
    if (trial.solved()) {
      solvedByRounds.merge(rounds, 1L, Long::sum);
      solvedBySpend.merge(spent, 1L, Long::sum);
    }
  }

  private static double roundedUp(double spend) {
    boolean round = spend < 1000 && spend == Math.rint(spend);
    return round ? spend : BigDecimal.valueOf(spend).round(SPEND_STEP).doubleValue();
  }

  int mostRounds() {
    return trialsByRounds.isEmpty() ? 0 : trialsByRounds.lastKey().intValue();
  }

  double mostSpent() {
    return mostSpent;
  }

  /** The spends at which its curve rises or ends. */
  Stream<Double> spends() {
    return Stream.concat(solvedBySpend.keySet().stream(), Stream.of(mostSpent));
  }

  List<@Nullable Double> trialsWith(List<Double> rounds) {
    List<@Nullable Double> trials = new ArrayList<>();
    rounds.forEach(each -> trials.add(trialsByRounds.getOrDefault(each, 0L).doubleValue()));
    return trials;
  }

  List<@Nullable Double> solvedWithinRounds(List<Double> rounds) {
    return solvedUpTo(solvedByRounds, rounds, arm.plan().rounds());
  }

  List<@Nullable Double> solvedWithinSpend(List<Double> caps) {
    return solvedUpTo(solvedBySpend, caps, mostSpent);
  }

  /**
   * Past its {@code reach}, nothing is known of what an arm would have solved, so its line ends. A
   * single try, or an arm that left nothing unsolved, stays as the level to beat.
   */
  private List<@Nullable Double> solvedUpTo(
      Map<Double, Long> solved, List<Double> at, double reach) {
    boolean ends = arm.plan().rounds() > 1 && arm.solved() < arm.trials();
    List<@Nullable Double> values = new ArrayList<>();
    long sum = 0;
    for (Double each : at) {
      sum += solved.getOrDefault(each, 0L);
      boolean known = arm.trials() > 0 && !(ends && each > reach);
      values.add(known ? sum / (double) (rates ? arm.trials() : 1) : null);
    }
    return values;
  }
}
