package dev.retake.stats;

import static dev.retake.stats.Trials.play;
import static dev.retake.stats.Trials.tally;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.retake.trial.Plan;
import dev.retake.trial.PlannedArm;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Arm "b" against arm "a", on trials few enough to count by eye. */
class ComparisonsTest {
  private static Summary summary(List<String> epochsOfA, List<String> epochsOfB) {
    Tally tally = tally(0, "a", "b");
    IntStream.range(0, epochsOfA.size()).forEach(i -> play(tally, "a", i + 1, epochsOfA.get(i)));
    IntStream.range(0, epochsOfB.size()).forEach(i -> play(tally, "b", i + 1, epochsOfB.get(i)));
    return tally.summary();
  }

  private static Comparison compare(List<String> epochsOfA, List<String> epochsOfB) {
    List<Comparison> all = summary(epochsOfA, epochsOfB).comparisons();
    assertThat(all).hasSize(1);
    return all.get(0);
  }

  private static Comparison compare(String a, String b) {
    return compare(List.of(a), List.of(b));
  }

  @Test
  void tasksGainedAndLostLeaveOutTies() {
    Comparison comparison = compare("F F F P P", "P P P F P");

    assertThat(comparison.gained()).isEqualTo(3);
    assertThat(comparison.lost()).isEqualTo(1);
  }

  @Test
  void onlyTasksThatBothArmsScoredInEveryCommonEpochArePaired() {
    Comparison comparison =
        compare(List.of("F F F P", "F E F P"), List.of("P P - P", "P P P P", "F F F F"));

    assertThat(comparison.tasks()).isEqualTo(2);
    assertThat(comparison.difference().value()).isEqualTo(0.5);
    assertThat(comparison.difference().low()).isNotNull();
    assertThat(comparison.costPerExtraSolvedUsd()).isNull();
    assertThat(comparison.callsPerExtraSolved()).isNull();
  }

  @Test
  void armsWithNoTaskInCommonAreNotCompared() {
    assertThat(summary(List.of("P -"), List.of("- P")).comparison("b", "a")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"P P, 1", "P P P, 0"})
  void armsOfDifferentRunsAreComparedOnlyOnTheSameSet(String tasksOfB, int comparisons) {
    List<PlannedArm> arms =
        List.of(
            new PlannedArm("a", "old", null, 0, 1, 0), new PlannedArm("b", "new", null, 0, 1, 0));
    var tally = new Tally(new Plan(arms, false, List.of()));
    play(tally, "a", 1, "F F");
    play(tally, "b", 1, tasksOfB);

    assertThat(tally.summary().comparisons()).hasSize(comparisons);
  }

  // Six tasks that all move one way give p = 1/32, and five give 1/16.
  @ParameterizedTest
  @CsvSource({
    "F, P, 6, true, false",
    "P, F, 6, false, true",
    "F, P, 5, false, false",
    "P, F, 5, false, false"
  })
  void armIsBetterOrWorseOnlyBeyondChance(
      String a, String b, int tasks, boolean better, boolean worse) {
    Comparison comparison = compare((a + " ").repeat(tasks), (b + " ").repeat(tasks));

    assertThat(comparison.better()).isEqualTo(better);
    assertThat(comparison.worse()).isEqualTo(worse);
  }

  @Test
  void oneSidedPIsHalfForAGainAndOneOtherwise() {
    assertThat(new Paired(new int[] {1, 1, 1}, 1).pBetter()).isCloseTo(0.125, within(1e-12));
    assertThat(new Paired(new int[] {-1, -1, -1}, 1).pBetter()).isEqualTo(1);
    assertThat(new Paired(new int[] {1, -1}, 1).pBetter()).isEqualTo(1);
  }

  @Test
  void extraSolvedTrialIsPricedByTheDifferenceInTotals() {
    // 6 calls solve 2 trials, and 12 calls solve 5.
    Comparison comparison = compare(List.of("P F F", "P F F"), List.of("P FP FFF", "P FP FFP"));

    assertThat(comparison.callsPerExtraSolved()).isEqualTo(2);
    assertThat(comparison.costPerExtraSolvedUsd()).isEqualByComparingTo("0.04");
  }

  @Test
  void comparisonAskedTheOtherWayRoundIsMirrored() {
    Summary summary = summary(List.of("FP FP FP P F"), List.of("F F F P P"));
    Comparison stored = summary.comparison("b", "a").orElseThrow();
    Comparison mirrored = summary.comparison("a", "b").orElseThrow();

    assertThat(mirrored.difference())
        .isEqualTo(new Estimate(0.4, -stored.difference().high(), -stored.difference().low()));
    assertThat(mirrored.arm()).isEqualTo("a");
    assertThat(mirrored.gained()).isEqualTo(3);
    assertThat(mirrored.callsPerExtraSolved()).isEqualTo(1.5);
    assertThat(stored.callsPerExtraSolved()).isNull();
    assertThat(summary.comparison("a", "c")).isEmpty();
    assertThat(summary.comparison("c", "b")).isEmpty();
  }

  @Test
  void tasksNeededGoByTheMeasuredNoiseAndSpread() {
    Comparison comparison = compare(List.of("F P F P", "F P F F"), List.of("P F P P", "P F F F"));

    // The differences are 1, -1, 0.5 and 0, and the arms' noise is 0.125 and 0.25.
    double noise = (0.125 + 0.25) / 2;
    double variance = (2.25 - 4 * 0.125 * 0.125) / 3;
    assertThat(comparison.needed())
        .isEqualTo(
            new Comparison.Needed(Planner.tasksToDetect(0.125, noise, 2, variance - noise), 0.125));
  }

  @Test
  void oneTaskThatShowsNothingIsPlannedForWithTheDefaults() {
    assertThat(compare("P", "P").needed()).isEqualTo(new Comparison.Needed(226, 0.1));
  }
}
