package dev.retake.benchmarks.gate;

import dev.retake.gate.Criteria;
import dev.retake.gate.ProcedureResult;
import dev.retake.report.GateReport.Verdict;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A baseline's and a candidate's true pass probabilities. Each gate records a baseline of its own.
 */
final class Scenario {
  /** Shares of the gates, and means over them. */
  record Rates(double passed, double blocked, double named, double trials, double baselineTrials) {}

  private final double[] before;
  private final double[] after;
  private final long seed;

  Scenario(double[] before, double[] after, long seed) {
    this.before = before;
    this.after = after;
    this.seed = seed;
  }

  /** {@code named} counts the gates that call the last task broken. */
  Rates gated(int gates) {
    var seeds = new SplittableRandom(seed);
    double passed = 0;
    double blocked = 0;
    double named = 0;
    double trials = 0;
    double baselineTrials = 0;
    for (int i = 0; i < gates; i++) {
      var gate =
          new SimulatedGate(
              Criteria.DEFAULT, before.length, agent(before, seeds), agent(after, seeds));
      ProcedureResult decision = gate.decide();
      passed += decision.verdict() == Verdict.PASS ? 1 : 0;
      blocked += decision.verdict() == Verdict.BLOCK ? 1 : 0;
      named += decision.broken().contains(before.length - 1) ? 1 : 0;
      trials += (double) gate.candidateTrials();
      baselineTrials += (double) gate.baselineTrials();
    }
    return new Rates(
        passed / gates, blocked / gates, named / gates, trials / gates, baselineTrials / gates);
  }

  /** How often any of so many such candidates passes against one baseline. */
  double anyPasses(int tried, int declared, int repeats) {
    Criteria usual = Criteria.DEFAULT;
    var criteria =
        new Criteria(
            usual.margin(), usual.alpha(), usual.beta(), usual.baselineRatio(), declared, 0, null);
    var seeds = new SplittableRandom(seed);
    double passed = 0;
    for (int i = 0; i < repeats; i++) {
      SimulatedAgent baseline = agent(before, seeds);
      boolean any =
          Stream.generate(
                  () -> new SimulatedGate(criteria, before.length, baseline, agent(after, seeds)))
              .limit(tried)
              .anyMatch(gate -> gate.decide().verdict() == Verdict.PASS);
      passed += any ? 1 : 0;
    }
    return passed / repeats;
  }

  /** How often a rule blocks, given one run of each side. */
  double blockedBy(UsualRule rule, int gates) {
    var seeds = new SplittableRandom(seed);
    double blocked = 0;
    for (int i = 0; i < gates; i++) {
      SimulatedAgent baseline = agent(before, seeds);
      SimulatedAgent candidate = agent(after, seeds);
      blocked +=
          rule.blocks(
                  onlyFirstSolves(baseline, candidate),
                  onlyFirstSolves(candidate, baseline),
                  before.length)
              ? 1
              : 0;
    }
    return blocked / gates;
  }

  private int onlyFirstSolves(SimulatedAgent first, SimulatedAgent second) {
    return (int)
        IntStream.range(0, before.length)
            .filter(task -> first.solves(task, 1) && !second.solves(task, 1))
            .count();
  }

  private static SimulatedAgent agent(double[] probabilities, SplittableRandom seeds) {
    return SimulatedAgent.of(probabilities, seeds.nextLong());
  }
}
