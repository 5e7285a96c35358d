package dev.retake.gate;

import dev.retake.report.GateReport.Verdict;

/**
 * The two bets after a pass, as logarithms of what each has won.
 *
 * @param trials the candidate trials in the bets so far
 * @param squares the sum of the squared differences so far, which sets the next stake
 * @param forPass grows when the drop is smaller than the margin
 * @param forBlock grows when the candidate is worse
 */
public record Bets(long trials, double squares, double forPass, double forBlock) {
  static final Bets NONE = new Bets(0, 0, 0, 0);

  /** Fixed before a pass begins: a stake that knew its outcome would void the guarantee. */
  double stake(double margin) {
    return Math.min(0.9, margin / ((2.8 + squares) / (20 + trials) + margin * margin));
  }

  /** Adds a whole pass: for each task, the candidate's result less the baseline's mean. */
  Bets after(double[] differences, double margin) {
    double stake = stake(margin);
    double pass = forPass;
    double block = forBlock;
    double sum = squares;
    for (double difference : differences) {
      pass += Math.log1p(stake * (difference + margin));
      block += Math.log1p(-stake * difference);
      sum += difference * difference;
    }
    return new Bets(trials + differences.length, sum, pass, block);
  }

  Verdict verdict(Criteria criteria) {
    if (forBlock >= criteria.blockAt()) {
      return Verdict.BLOCK;
    }
    return forPass >= criteria.passAt() ? Verdict.PASS : Verdict.INCONCLUSIVE;
  }
}
