package dev.retake.stats;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How an arm's scored trials used their rounds, as judged by the check that gave feedback.
 *
 * @param passedIn how many trials passed in round 1, in round 2, and so on
 * @param repaired failed rounds whose next round passed
 * @param failedWithNext failed rounds that had a next round
 * @param failedLast failed rounds that had none, and so no chance of repair
 * @param recovered trials that failed round 1 and were solved later
 */
public record RoundCounts(
    long trials,
    long rounds,
    List<Long> passedIn,
    long repaired,
    long failedWithNext,
    long failedLast,
    long recovered) {
  public long passed() {
    return trials - failedLast;
  }

  public long failedFirst() {
    return trials - (passedIn.isEmpty() ? 0 : passedIn.get(0));
  }

  public long roundsOfPassed() {
    return IntStream.range(0, passedIn.size()).mapToLong(i -> (i + 1) * passedIn.get(i)).sum();
  }

  public @Nullable Double meanRoundsToPass() {
    return ratio(roundsOfPassed(), passed());
  }

  public @Nullable Double meanRoundsSpent() {
    return ratio(rounds, trials);
  }

  public @Nullable Double improvementEfficiency() {
    return ratio(repaired, failedWithNext);
  }

  public @Nullable Double recoveryRate() {
    return ratio(recovered, failedFirst());
  }

  private static @Nullable Double ratio(long part, long whole) {
    return whole == 0 ? null : part / (double) whole;
  }
}
