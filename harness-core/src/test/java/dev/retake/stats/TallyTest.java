package dev.retake.stats;

import static dev.retake.stats.Trials.TWO_CENTS;
import static dev.retake.stats.Trials.play;
import static dev.retake.stats.Trials.tally;
import static dev.retake.stats.Trials.trial;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.retake.agent.Role;
import dev.retake.check.CheckResult;
import dev.retake.cost.Spend;
import dev.retake.cost.Usage;
import dev.retake.task.TrialId;
import dev.retake.trial.Call;
import dev.retake.trial.Exchange;
import dev.retake.trial.Round;
import dev.retake.trial.Stop;
import dev.retake.trial.Submission;
import dev.retake.trial.Trial;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One arm's figures, on trials few enough to count by eye. */
class TallyTest {
  private static final TrialId ID = new TrialId("t0", "a", 1);

  private static ArmSummary arm(long planned, String... epochs) {
    Tally tally = tally(planned, "a");
    for (int epoch = 0; epoch < epochs.length; epoch++) {
      play(tally, "a", epoch + 1, epochs[epoch]);
    }
    return tally.summary().arm("a");
  }

  @Test
  void meansAreOverScoredTrialsAndTheBillOverAll() {
    ArmSummary arm = arm(5, "P FP FFP FFFF FE");

    assertThat(arm.meanCostUsd()).isEqualByComparingTo("0.05");
    assertThat(arm.costPerSolvedUsd())
        .isCloseTo(new BigDecimal("0.0667"), within(new BigDecimal("0.0001")));
    assertThat(arm.meanLatencyMs()).isEqualTo(25);
    assertThat(arm.bill().total().costUsd()).isEqualByComparingTo("0.24");
    assertThat(arm.bill().failedCalls()).isEqualTo(1);
  }

  @Test
  void recoveryIsOverTrialsThatFailedTheirFirstRound() {
    RoundCounts rounds = arm(5, "P FP FFP FFF F").rounds();

    assertThat(rounds.passedIn()).containsExactly(1L, 1L, 1L);
    assertThat(rounds.failedFirst()).isEqualTo(4);
    assertThat(rounds.recoveryRate()).isEqualTo(0.5);
  }

  @Test
  void repairThatTheFinalCheckRejectsIsNoRecovery() {
    List<Round> lines = trial(ID, "FP").lines();
    var rejected = new Submission(Stop.PASSED, 2, false, CheckResult.fail(""));
    Tally tally = tally(1, "a");
    tally.add(new Trial(List.of(lines.get(0), lines.get(1).withSubmission(rejected))));

    ArmSummary arm = tally.summary().arm("a");
    assertThat(arm.solved()).isZero();
    assertThat(arm.rounds().improvementEfficiency()).isEqualTo(1);
    assertThat(arm.rounds().recoveryRate()).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "3, P F P, 0, 0, true",
    "3, P F -, 1, 0, false",
    "3, P E P, 0, 1, false",
    "4, P E -, 2, 1, false",
    "0, P E, 0, 1, false",
    "0, -, 0, 0, false"
  })
  void armIsCompleteOnlyWhenEveryPlannedTrialIsScored(
      long planned, String trials, long missing, long errors, boolean complete) {
    ArmSummary arm = arm(planned, trials);

    assertThat(arm.missing()).isEqualTo(missing);
    assertThat(arm.errors()).isEqualTo(errors);
    assertThat(arm.complete()).isEqualTo(complete);
  }

  @Test
  void errorCountsOnlyInItsOwnArmAndOnlyUntilItsTrialIsFinished() {
    Tally tally = tally(1, "a", "b");
    play(tally, "a", 1, "E");
    play(tally, "b", 1, "P");

    assertThat(tally.summary().arms()).extracting(ArmSummary::errors).containsExactly(1L, 0L);
    assertThat(tally.summary().complete()).isFalse();
    assertThat(tally.unfinished(ID)).contains(trial(ID, "E"));
    assertThat(tally.finished(ID)).isFalse();

    play(tally, "a", 1, "P");

    assertThat(tally.summary().complete()).isTrue();
    assertThat(tally.finished(ID)).isTrue();
  }

  @Test
  void nothingScoredGivesNoFigures() {
    ArmSummary arm = arm(1, "E");

    assertThat(arm.successRate()).isNull();
    assertThat(arm.meanCostUsd()).isNull();
    assertThat(arm.meanLatencyMs()).isNull();
    assertThat(arm.rounds().recoveryRate()).isNull();
  }

  @Test
  void intervalNeedsTwoTasks() {
    assertThat(arm(2, "P", "F").successRate()).isEqualTo(new Estimate(0.5, null, null));
    assertThat(arm(2, "P F").successRate().low()).isBetween(0.0, 0.5);
  }

  @Test
  void flakyTasksAreThoseSolvedInSomeEpochsOnly() {
    assertThat(arm(10, "P P F F F", "P F F F F").stability().flakyShare()).isEqualTo(0.2);
  }

  @Test
  void incidentsAreCountedByRoundAndExceptionsByTrial() {
    List<Exchange> exchanges =
        List.of(
            new Exchange(null, null, "", null, "java.lang.Error: first"),
            new Exchange(null, "unreadable", "", null, "java.lang.Exception: second"),
            new Exchange(null, "unreadable", "", null, null));
    List<Round> lines =
        trial(ID, "FFF").lines().stream()
            .map(
                line ->
                    new Round(
                        ID,
                        line.number(),
                        exchanges.get(line.number() - 1),
                        line.result(),
                        line.calls(),
                        line.trace(),
                        null,
                        line.submission()))
            .toList();
    Tally tally = tally(1, "a");
    tally.add(new Trial(lines));

    assertThat(tally.summary().arm("a").incidents())
        .isEqualTo(new Incidents(Map.of(), Map.of("java.lang.Error", 1L), 2));
  }

  @Test
  void billKeepsRolesAndLostCallsApart() {
    var answered = new Call(Role.AGENT, TWO_CENTS, false, false, 0, 0);
    var lostButCharged = new Call(Role.REFLECTOR, TWO_CENTS, true, false, 0, 0);
    var unanswered = new Call(Role.JUDGE, Usage.UNKNOWN, true, false, 0, 0);
    Bill bill = Bill.NONE;
    for (Call call :
        List.of(answered, answered, answered, lostButCharged, lostButCharged, unanswered)) {
      bill = bill.plus(call);
    }

    assertThat(Stream.of(Role.values()).map(bill::of).map(Spend::calls))
        .containsExactly(3L, 2L, 1L);
    assertThat(bill.failedCalls()).isEqualTo(3);
    assertThat(bill.unansweredCalls()).isEqualTo(1);
  }

  @Test
  void trialThatWouldBeCountedTwiceOrNowhereIsRefused() {
    Tally tally = tally(1, "a");
    play(tally, "a", 1, "P");

    assertThatThrownBy(() -> play(tally, "a", 1, "F")).hasMessageContaining("is recorded twice");
    assertThatThrownBy(() -> play(tally, "b", 1, "F")).hasMessageContaining("its run doesn't have");
  }
}
