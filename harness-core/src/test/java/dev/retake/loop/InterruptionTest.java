package dev.retake.loop;

import static dev.retake.testing.Samples.RIGHT;
import static dev.retake.testing.Samples.counted;
import static dev.retake.testing.Samples.experiment;
import static dev.retake.testing.Samples.paid;
import static dev.retake.testing.Samples.rightInRound;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.agent.Described;
import dev.retake.agent.Description;
import dev.retake.agent.InfrastructureException;
import dev.retake.agent.InfrastructureException.Kind;
import dev.retake.agent.Reflection;
import dev.retake.agent.Reflector;
import dev.retake.check.Attempt;
import dev.retake.check.Check;
import dev.retake.check.CheckResult;
import dev.retake.check.Checks;
import dev.retake.cost.Endpoint;
import dev.retake.cost.Usage;
import dev.retake.experiment.Experiment;
import dev.retake.experiment.Run;
import dev.retake.experiment.RunListener;
import dev.retake.report.Results;
import dev.retake.stats.Summary;
import dev.retake.trial.Arm;
import dev.retake.trial.Trial;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a run keeps, and what it never scores, when it is killed, interrupted or broken. */
@Timeout(30)
class InterruptionTest {
  @TempDir Path folder;
  @TempDir Path asKilled;
  private final AtomicInteger answers = new AtomicInteger();
  private final AtomicInteger reflections = new AtomicInteger();
  private final AtomicInteger judgements = new AtomicInteger();
  private final AtomicReference<Brake> brake = new AtomicReference<>();

  /** A check that says that it calls a model, and records what that cost. */
  private record Paid(Check check) implements Check, Described {
    @Override
    public CheckResult check(Attempt attempt) throws Exception {
      attempt.step().record(Usage.FREE.withCost(BigDecimal.ONE));
      return check.check(attempt);
    }

    @Override
    public Description description() {
      return Description.of(Map.of()).calling(new Endpoint("judge", false, null, true, 10, 1));
    }
  }

  /**
   * Copies the files as a kill at this moment would leave them, the first time that it is reached.
   */
  private void kill() throws IOException {
    if (!Files.exists(asKilled.resolve("run.json"))) {
      try (Stream<Path> files = Files.list(folder)) {
        for (Path file : files.filter(file -> file.toString().contains(".json")).toList()) {
          Files.copy(file, asKilled.resolve(file.getFileName()));
        }
      }
    }
  }

  private Trial resumeAfterTheKill(Experiment.Builder experiment) {
    Experiment reflecting = experiment.arms(Arm.REFLECT).build();
    reflecting.run(folder);
    Stream.of(answers, reflections, judgements).forEach(calls -> calls.set(0));
    return reflecting.run(asKilled).trial("t1", "reflect", 1);
  }

  private Check killedInTheCheck() {
    return attempt -> {
      kill();
      return CheckResult.pass();
    };
  }

  @Test
  void killInACheckKeepsThePaidAnswer() {
    Trial trial =
        resumeAfterTheKill(
            experiment(1, counted(answers, paid(rightInRound(1)))).check(killedInTheCheck()));

    assertThat(answers).hasValue(0);
    assertThat(trial.spend().costUsd()).isEqualByComparingTo("0.02");
  }

  @Test
  void killInACheckKeepsASlowAnswerOfUnknownCost() {
    Agent slow =
        request -> {
          Thread.sleep(5);
          return Answer.of(RIGHT);
        };

    resumeAfterTheKill(experiment(1, counted(answers, slow)).check(killedInTheCheck()));

    assertThat(answers).hasValue(0);
  }

  @Test
  void killInAnAnswerKeepsThePaidReflection() {
    Agent agent =
        request -> {
          if (request.round() == 2) {
            kill();
          }
          return rightInRound(2).answer(request);
        };
    Reflector reflector =
        request -> {
          reflections.incrementAndGet();
          request.step().record(Usage.FREE.withCost(BigDecimal.ONE));
          return new Reflection("wrong", "be right", "");
        };

    Trial trial = resumeAfterTheKill(experiment(1, counted(answers, agent)).reflector(reflector));

    assertThat(reflections).hasValue(0);
    assertThat(answers).hasValue(1);
    assertThat(trial.last().exchange().prompt()).contains("be right");
  }

  @Test
  void killInTheFinalCheckKeepsThePaidJudgement() {
    Check judge =
        attempt -> {
          judgements.incrementAndGet();
          return CheckResult.pass();
        };

    Trial trial =
        resumeAfterTheKill(
            experiment(1, rightInRound(1)).check(new Paid(judge)).finalCheck(killedInTheCheck()));

    assertThat(judgements).hasValue(0);
    assertThat(trial.solved()).isTrue();
  }

  @Test
  void finalCheckOfASharedAnswerIsPaidOnceAndCountsForEachArm() {
    Summary summary =
        experiment(1, paid(rightInRound(1)))
            .finalCheck(new Paid(Checks.exact()))
            .build()
            .run(folder)
            .summary();

    assertThat(summary.spent().judge().calls()).isEqualTo(1);
    assertThat(summary.arms()).allMatch(arm -> arm.bill().judge().calls() == 1);
  }

  private Results play(Experiment.Builder experiment) {
    try (Run run = experiment.arms(Arm.SINGLE).build().open(folder)) {
      brake.set(run.brake());
      run.playAll();
      return run.results();
    }
  }

  @ParameterizedTest
  @CsvSource({"false, false, 0", "false, true, 1", "true, false, 1"})
  void localCheckThatFailsAfterCtrlCIsNotBelieved(boolean paidCheck, boolean passes, long scored) {
    Check check =
        attempt -> {
          brake.get().interrupt();
          return passes ? CheckResult.pass() : CheckResult.fail("its process died");
        };

    Results results =
        play(experiment(1, rightInRound(1)).check(paidCheck ? new Paid(check) : check));

    assertThat(results.summary().arm("single").trials()).isEqualTo(scored);
  }

  @Test
  void agentThatThrowsAfterCtrlCIsNotScoredButItsCallCounts() {
    Agent agent =
        request -> {
          brake.get().interrupt();
          throw new IllegalStateException("its process died");
        };

    Summary summary = play(experiment(1, paid(agent))).summary();

    assertThat(summary.arm("single").missing()).isEqualTo(1);
    assertThat(summary.spent().total().costUsd()).isEqualByComparingTo("0.02");
  }

  @Test
  void stopEndsALongBackoffAtOnce() {
    Agent agent =
        request -> {
          brake.get().stop("enough");
          throw new InfrastructureException(Kind.RATE_LIMIT, "later", Duration.ofHours(1), null);
        };

    assertThat(play(experiment(1, agent)).summary().arm("single").missing()).isEqualTo(1);
  }

  @Test
  void interruptReachesTheAgentAndStaysSetOnTheCaller() throws Exception {
    var calling = new CountDownLatch(1);
    var reached = new CountDownLatch(1);
    Agent hangs =
        request -> {
          try {
            calling.countDown();
            new CountDownLatch(1).await();
            return Answer.of(RIGHT);
          } finally {
            reached.countDown();
          }
        };
    var stillInterrupted =
        new FutureTask<>(
            () -> {
              play(experiment(1, hangs));
              return Thread.interrupted();
            });
    var caller = new Thread(stillInterrupted);
    caller.start();
    calling.await();

    caller.interrupt();

    reached.await();
    assertThat(stillInterrupted.get()).isTrue();
  }

  @Test
  void failureToKeepAResultEndsTheRunBeforeMoreIsPaidFor() {
    var full = new IllegalStateException("the disk is full");
    var listener =
        new RunListener() {
          @Override
          public void ended(Trial trial) {
            if (trial.id().task().equals("t1")) {
              throw full;
            }
          }
        };
    Agent agent =
        request -> {
          while (!request.task().equals("t1") && brake.get().reason().isEmpty()) {
            Thread.sleep(1);
          }
          return Answer.of(RIGHT);
        };

    assertThatThrownBy(
            () ->
                play(
                    experiment(100, counted(answers, agent))
                        .listener(listener)
                        .pacing(p -> p.withConcurrency(2))))
        .isSameAs(full);
    assertThat(answers.get()).isLessThanOrEqualTo(2);
  }

  @Test
  void resumedTrialFindsItsFolderAsItLeftIt() {
    Agent appends =
        request -> {
          Path log = request.step().folder().resolve("log");
          Files.writeString(
              log, "" + request.round(), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
          return Answer.of(Files.readString(log));
        };
    Experiment.Builder experiment = experiment(1, appends).arms(Arm.FEEDBACK);
    experiment.budget(budget -> budget.withCalls(2)).build().run(folder);

    Results resumed = experiment.budget(budget -> budget.withCalls(5)).build().run(folder);

    assertThat(resumed.trial("t1", "feedback", 1).last().answer()).isEqualTo("12345");
  }
}
