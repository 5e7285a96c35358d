package dev.retake.loop;

import static dev.retake.testing.Samples.RIGHT;
import static dev.retake.testing.Samples.experiment;
import static dev.retake.testing.Samples.paid;
import static dev.retake.testing.Samples.rightInRound;
import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.check.Check;
import dev.retake.check.CheckResult;
import dev.retake.check.Checks;
import dev.retake.experiment.Experiment;
import dev.retake.report.Results;
import dev.retake.stats.ArmSummary;
import dev.retake.trial.Arm;
import dev.retake.trial.Stop;
import dev.retake.trial.Trial;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoppingTest {
  @TempDir Path folder;

  private Trial play(Experiment.Builder experiment, Arm arm) {
    return experiment.arms(arm).build().run(folder).trial("t1", arm.name(), 1);
  }

  private static void assertStopped(Trial trial, Stop stop, int rounds) {
    assertThat(trial.solved()).isFalse();
    assertThat(trial.submission().orElseThrow().stop()).isEqualTo(stop);
    assertThat(trial.rounds()).hasSize(rounds);
  }

  @Test
  void theRoundLimitIsAFailure() {
    assertStopped(
        play(experiment(1, rightInRound(99)).limits(l -> l.withRounds(3)), Arm.RETRY),
        Stop.ROUNDS,
        3);
    assertThat(Stop.ROUNDS.reason()).contains("limit reached");
  }

  @Test
  void repeatedAnswersStall() {
    assertStopped(
        play(
            experiment(1, request -> Answer.of("same")).limits(l -> l.withStalledRounds(2)),
            Arm.RETRY),
        Stop.STALLED,
        3);
  }

  @Test
  void repeatedReflectionsStall() {
    assertStopped(
        play(experiment(1, rightInRound(99)).limits(l -> l.withStalledRounds(1)), Arm.REFLECT),
        Stop.STALLED,
        3);
  }

  @Test
  void aRisingScoreIsNoStall() {
    Check rising = attempt -> CheckResult.fail("no").withScore(attempt.step().round() / 10.0);

    assertStopped(
        play(
            experiment(1, request -> Answer.of("same"))
                .check(rising)
                .limits(l -> l.withStalledRounds(1)),
            Arm.RETRY),
        Stop.ROUNDS,
        5);
  }

  @Test
  void tokensStopATrial() {
    assertStopped(
        play(experiment(1, paid(rightInRound(99))).limits(l -> l.withTokens(400)), Arm.RETRY),
        Stop.TOKENS,
        2);
  }

  @Test
  void moneyStopsATrial() {
    assertStopped(
        play(
            experiment(1, paid(rightInRound(99)))
                .limits(l -> l.withCostUsd(new BigDecimal("0.05"))),
            Arm.RETRY),
        Stop.MONEY,
        3);
  }

  @Test
  void unknownCostPassesNoMoneyLimit() {
    assertStopped(
        play(experiment(1, rightInRound(2)).limits(l -> l.withCostUsd(BigDecimal.TEN)), Arm.RETRY),
        Stop.MONEY,
        1);
  }

  @Test
  void noReflectionIsBoughtWithoutRoomForTheAnswer() {
    Trial trial = play(experiment(1, rightInRound(99)).limits(l -> l.withCalls(4)), Arm.REFLECT);

    assertStopped(trial, Stop.CALLS, 2);
    assertThat(trial.spend().calls()).isEqualTo(3);
  }

  @Test
  void anAgentThatIgnoresInterruptsTimesOutAndTheRunGoesOn() {
    var released = new AtomicBoolean();
    Agent spins =
        request -> {
          while (request.task().equals("t1") && !released.get()) {
            Thread.onSpinWait();
          }
          return Answer.of(RIGHT);
        };
    try {
      Results results =
          experiment(3, spins)
              .pacing(p -> p.withConcurrency(1))
              .limits(l -> l.withSeconds(0.5))
              .build()
              .run(folder);

      assertThat(results.summary().complete()).isTrue();
      assertThat(results.summary().arms()).allMatch(arm -> arm.solved() == 2);
      assertStopped(results.trial("t1", "reflect", 1), Stop.SECONDS, 1);
      assertThat(results.summary().spent().unansweredCalls()).isEqualTo(1);
    } finally {
      released.set(true);
    }
  }

  @Test
  void theBestAnswerIsScoredOnceByTheFinalCheckWhichEarnsNoRound() {
    List<String> scored = new CopyOnWriteArrayList<>();
    Experiment.Builder experiment =
        experiment(1, rightInRound(99))
            .check(
                attempt ->
                    CheckResult.fail("no")
                        .withScore(attempt.answer().equals("wrong 2") ? 0.8 : 0.1))
            .finalCheck(attempt -> scored.add(attempt.answer()) ? CheckResult.pass() : null);

    Trial trial = play(experiment, Arm.FEEDBACK);

    assertThat(scored).containsExactly("wrong 2");
    assertThat(trial.solved()).isTrue();
    assertThat(trial.submission().orElseThrow().round()).isEqualTo(2);
  }

  @Test
  void anUntouchedFolderDoesNotCostTheBestAnswer() {
    Agent agent =
        request ->
            Answer.of(
                request.step().folder().toFile().isDirectory() && request.round() == 1
                    ? RIGHT
                    : "worse");

    assertThat(
            play(
                    experiment(1, agent)
                        .check(attempt -> CheckResult.fail("no"))
                        .finalCheck(Checks.exact()),
                    Arm.RETRY)
                .solved())
        .isTrue();
  }

  @Test
  void successComesFromTheFinalCheckAndRoundsFromTheOther() {
    var finals = new AtomicInteger();
    Results results =
        experiment(1, rightInRound(1))
            .finalCheck(attempt -> CheckResult.fail("hidden " + finals.incrementAndGet()))
            .build()
            .run(folder);

    ArmSummary reflect = results.summary().arm("reflect");
    assertThat(finals).hasValue(1);
    assertThat(reflect.solved()).isZero();
    assertThat(reflect.rounds().meanRoundsToPass()).isEqualTo(1);
    assertThat(results.toString()).doesNotContain("Feedback came from the scoring check");
  }

  @Test
  void aTruncatedAnswerFailsEvenIfItLooksRight() {
    Trial trial =
        play(
            experiment(1, request -> Answer.of(RIGHT).withEnding(Answer.Ending.TRUNCATED))
                .finalCheck(Checks.exact()),
            Arm.SINGLE);

    assertThat(trial.solved()).isFalse();
    assertThat(trial.last().feedback()).contains("truncated");
  }

  private static Agent taking(long millis) {
    return request -> {
      Thread.sleep(millis);
      return Answer.of("wrong");
    };
  }

  @Test
  void timeLimitIsForAllRoundsTogether() {
    Trial trial = play(experiment(1, taking(400)).limits(l -> l.withSeconds(0.7)), Arm.RETRY);

    assertThat(trial.submission().orElseThrow().stop()).isEqualTo(Stop.SECONDS);
    assertThat(trial.rounds()).hasSizeLessThanOrEqualTo(2);
    assertThat(trial.last().feedback()).contains("ran past the trial's time limit");
  }

  @Test
  void latencyIsTheAgentsTimeWithoutTheChecks() {
    Check slow =
        attempt -> {
          Thread.sleep(1_000);
          return CheckResult.pass();
        };

    assertThat(play(experiment(1, taking(20)).check(slow), Arm.SINGLE).latencyMs())
        .isBetween(20L, 999L);
  }

  @Test
  void zeroSecondsIsNoLimit() {
    assertStopped(
        play(experiment(1, taking(30)).limits(l -> l.withSeconds(0)), Arm.SINGLE), Stop.ROUNDS, 1);
  }

  @Test
  void finalCheckScoresAnArmThatStopsBesideOneThatGoesOn() {
    Results results =
        experiment(1, rightInRound(2))
            .arms(Arm.RETRY, Arm.SINGLE)
            .finalCheck(Checks.exact())
            .build()
            .run(folder);

    assertThat(results.summary().complete()).isTrue();
    assertThat(results.summary().arms()).extracting(ArmSummary::solved).containsExactly(1L, 0L);
  }
}
