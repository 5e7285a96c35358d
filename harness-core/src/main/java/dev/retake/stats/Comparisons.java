package dev.retake.stats;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Pairs up the arms of a tally. */
final class Comparisons {
  private static final double SMALLEST_WORTH_DETECTING = 0.05;
  private static final double USUAL_DIFFERENCE = 0.10;

  private Comparisons() {}

  static List<Comparison> of(List<ArmTally> tallies, List<ArmSummary> arms) {
    List<Comparison> all = new ArrayList<>();
    for (int later = 1; later < arms.size(); later++) {
      for (int earlier = 0; earlier < later; earlier++) {
        if (comparable(tallies.get(later), tallies.get(earlier))) {
          Paired paired = tallies.get(later).against(tallies.get(earlier));
          if (paired.tasks() > 0) {
            all.add(compare(paired, arms.get(later), arms.get(earlier)));
          }
        }
      }
    }
    double[] adjusted = Holm.adjust(all.stream().mapToDouble(Comparison::p).toArray());
    return IntStream.range(0, all.size()).mapToObj(i -> all.get(i).adjusted(adjusted[i])).toList();
  }

  /** Across runs, equal ids are only taken for the same tasks if the whole sets agree. */
  private static boolean comparable(ArmTally one, ArmTally other) {
    return one.plan().run().equals(other.plan().run()) || one.seen().equals(other.seen());
  }

  private static Comparison compare(Paired paired, ArmSummary arm, ArmSummary against) {
    Estimate difference = paired.difference();
    double p = paired.p();
    return new Comparison(
        arm.name(),
        against.name(),
        paired.tasks(),
        difference,
        p,
        p,
        paired.gained(),
        paired.lost(),
        costPerExtra(difference.value(), paired.tasks(), arm, against),
        callsPerExtra(difference.value(), paired.tasks(), arm, against),
        needed(paired, arm, against));
  }

  static Comparison reversed(Comparison c, ArmSummary arm, ArmSummary against) {
    Estimate was = c.difference();
    Double low = was.low();
    Double high = was.high();
    var difference =
        new Estimate(0 - was.value(), high == null ? null : -high, low == null ? null : -low);
    return new Comparison(
        c.against(),
        c.arm(),
        c.tasks(),
        difference,
        c.p(),
        c.adjustedP(),
        c.lost(),
        c.gained(),
        costPerExtra(difference.value(), c.tasks(), arm, against),
        callsPerExtra(difference.value(), c.tasks(), arm, against),
        c.needed());
  }

  /** Totals can only be subtracted when they cover the same trials. */
  private static boolean extraSolved(
      double difference, int tasks, ArmSummary arm, ArmSummary against) {
    long trials = (long) tasks * Math.min(arm.epochs(), against.epochs());
    return difference > 0 && arm.trials() == trials && against.trials() == trials;
  }

  private static @Nullable BigDecimal costPerExtra(
      double difference, int tasks, ArmSummary arm, ArmSummary against) {
    BigDecimal cost = arm.scoredSpend().costUsd();
    BigDecimal otherCost = against.scoredSpend().costUsd();
    return cost == null || otherCost == null || !extraSolved(difference, tasks, arm, against)
        ? null
        : cost.subtract(otherCost)
            .divide(BigDecimal.valueOf(arm.solved() - against.solved()), MathContext.DECIMAL64);
  }

  private static @Nullable Double callsPerExtra(
      double difference, int tasks, ArmSummary arm, ArmSummary against) {
    return extraSolved(difference, tasks, arm, against)
        ? (arm.scoredSpend().calls() - against.scoredSpend().calls())
            / (double) (arm.solved() - against.solved())
        : null;
  }

  private static Comparison.Needed needed(Paired paired, ArmSummary arm, ArmSummary against) {
    int epochs = Math.min(arm.epochs(), against.epochs());
    double noise = (noise(arm) + noise(against)) / 2;
    double spread =
        paired.tasks() < 2
            ? Planner.DEFAULT_SPREAD
            : Math.max(0, paired.variance() - 2 * noise / epochs);
    double seen = Math.abs(paired.difference().value());
    double difference = seen >= SMALLEST_WORTH_DETECTING ? seen : USUAL_DIFFERENCE;
    // A difference that this many tasks would already have shown is not the one to plan for.
    while (Planner.tasksToDetect(difference, noise, epochs, spread) <= paired.tasks()) {
      difference /= 2;
    }
    return new Comparison.Needed(
        Planner.tasksToDetect(difference, noise, epochs, spread), difference);
  }

  private static double noise(ArmSummary arm) {
    Stability stability = arm.stability();
    return stability == null ? Planner.DEFAULT_NOISE : stability.noise();
  }
}
