package dev.retake.gate;

import dev.retake.input.Range;
import dev.retake.stats.Planner;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a gate asks of a candidate, and how sure it must be.
 *
 * @param margin the drop in the pass rate that must not get through
 * @param alpha how often the bets may block an unchanged candidate
 * @param beta how often any of the candidates may pass although worse by the margin
 * @param baselineRatio baseline results set against each candidate trial
 * @param candidates how many candidates are being tried
 * @param passes the most passes over the set; 0 lets the margin and the set's size decide
 */
public record Criteria(
    double margin,
    double alpha,
    double beta,
    int baselineRatio,
    int candidates,
    int passes,
    @Nullable TaskBar perTask) {
  public static final Criteria DEFAULT = new Criteria(0.10, 0.04, 0.05, 2, 1, 0, null);

  /** The baseline results from which noise is estimated, and a task counts as reliable. */
  public static final int FIRST_EPOCHS = 8;

  /** How often an unchanged candidate may be blocked for a broken task. */
  static final double FALSE_BREAKS = 0.01;

  private static final int FEWEST_PASSES = 4;

  // Keeps 6 / 0.1² / 50 from being rounded up to 13.
  private static final double ROUNDING = 1e-9;

  public Criteria {
    share("margin", margin);
    share("alpha", alpha);
    share("beta", beta);
    Range.check("baselineRatio", baselineRatio, 1, 100);
    Range.check("candidates", candidates, 1, 1_000_000);
    Range.check("passes", passes, 0, Epochs.MOST_PASSES);
  }

  private static void share(String name, double value) {
    if (!(value > 0 && value < 1)) {
      throw new IllegalArgumentException(
          name + " must be above 0 and below 1, such as 0.05, but was " + value);
    }
  }

  /** The most passes over a set of this size. */
  public int mostPasses(int tasks) {
    double enough = Math.ceil(6 / (margin * margin) / tasks - ROUNDING);
    return passes > 0
        ? passes
        : (int) Math.min(Epochs.MOST_PASSES, Math.max(FEWEST_PASSES, enough));
  }

  /** The most trials that one task can get, in passes, towards its bar and in reruns. */
  int mostTrialsOfATask(int tasks) {
    int tries = Math.max(triesToBreak(tasks), triesToPass(tasks));
    return Math.max(mostPasses(tasks), perTask == null ? 0 : perTask.trials()) + tries - 1;
  }

  /** The most results of one task that a gate can read from its baseline. */
  int mostBaselineEpochs(int tasks) {
    return Math.max(FIRST_EPOCHS, baselineRatio * mostPasses(tasks));
  }

  Criteria withoutTaskBar() {
    return new Criteria(margin, alpha, beta, baselineRatio, candidates, passes, null);
  }

  /** The trials that the bets need to pass an unchanged agent, if they could stop within a pass. */
  long expectedTrials(int tasks, double noise) {
    return Math.max(tasks, Planner.gateTrials(noise, margin, baselineRatio, beta / candidates));
  }

  /** How many results of each task a stored baseline needs. */
  public int baselineEpochs(int tasks, double noise) {
    long thrice = (long) Math.ceil(3.0 * expectedTrials(tasks, noise) / tasks);
    int served = (int) Math.min(mostPasses(tasks), Math.max(FEWEST_PASSES, thrice));
    return Math.max(FIRST_EPOCHS, baselineRatio * served);
  }

  /** The noise of tasks that each passed so many of their {@link #FIRST_EPOCHS} trials. */
  public static double noise(IntStream passed) {
    return passed.map(c -> c * (FIRST_EPOCHS - c)).average().orElseThrow()
        / (FIRST_EPOCHS * (FIRST_EPOCHS - 1));
  }

  /** The failures in a row that make a reliable task broken, in a set of this size. */
  static int triesToBreak(int tasks) {
    for (int tries = 1; ; tries++) {
      // The pass probability at which a task is likeliest to be called broken by chance.
      double worst = (double) FIRST_EPOCHS / (FIRST_EPOCHS + tries);
      if (tasks * Math.pow(worst, FIRST_EPOCHS) * Math.pow(1 - worst, tries) <= FALSE_BREAKS) {
        return tries;
      }
    }
  }

  /** The tries that each of so many must-pass tasks gets. */
  static int triesToPass(int mustPassTasks) {
    return 2 + (int) Math.ceil(Math.log10(Math.max(1, mustPassTasks)));
  }

  /** The evidence at which a candidate passes. */
  public double passAt() {
    return Math.log(candidates / beta);
  }

  /** The evidence at which a candidate is blocked. */
  public double blockAt() {
    return Math.log(1 / alpha);
  }

  /** What may not change while a gate is under way. The most passes may. */
  Map<String, String> fixed() {
    return Map.of(
        "margin", String.valueOf(margin),
        "alpha", String.valueOf(alpha),
        "beta", String.valueOf(beta),
        "baselineRatio", String.valueOf(baselineRatio),
        "candidates", String.valueOf(candidates),
        "perTask", perTask == null ? "none" : perTask.toString());
  }
}
