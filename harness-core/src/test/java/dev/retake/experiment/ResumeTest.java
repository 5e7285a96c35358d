package dev.retake.experiment;

import static dev.retake.testing.Samples.RIGHT;
import static dev.retake.testing.Samples.counted;
import static dev.retake.testing.Samples.experiment;
import static dev.retake.testing.Samples.paid;
import static dev.retake.testing.Samples.rightInRound;
import static dev.retake.testing.Samples.tasks;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.agent.InfrastructureException;
import dev.retake.agent.InfrastructureException.Kind;
import dev.retake.check.Check;
import dev.retake.check.CheckResult;
import dev.retake.check.Checks;
import dev.retake.input.BadInputException;
import dev.retake.journal.Shard;
import dev.retake.report.Results;
import dev.retake.stats.ArmSummary;
import dev.retake.stats.Summary;
import dev.retake.task.Task;
import dev.retake.task.Tasks;
import dev.retake.trial.Arm;
import dev.retake.trial.Plan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResumeTest {
  @TempDir Path folder;
  private final AtomicInteger calls = new AtomicInteger();

  /** Solves task n in round n, so that some trials share a pass, some recover and some fail. */
  private Experiment.Builder varied() {
    Agent agent =
        counted(
            calls,
            paid(
                request ->
                    rightInRound(Integer.parseInt(request.task().substring(1))).answer(request)));
    return experiment(4, agent).limits(l -> l.withRounds(3));
  }

  private static List<Object> figures(Summary summary) {
    return List.of(
        summary.spent(),
        summary.comparisons(),
        summary.arms().stream()
            .map(arm -> List.of(arm.solved(), arm.rounds(), arm.bill()))
            .toList());
  }

  @Test
  void aFinishedRunMakesNoCallsAndGivesTheSameSummary() throws IOException {
    varied().build().run(folder);
    String summary = Files.readString(folder.resolve("summary.json"));
    Files.delete(folder.resolve("summary.json"));
    calls.set(0);

    varied().build().run(folder);

    assertThat(calls).hasValue(0);
    assertThat(folder.resolve("summary.json")).hasContent(summary);
  }

  @Test
  void anyPrefixOfAJournalResumesToTheSameFiguresAndBuysOnlyWhatWasLost() throws IOException {
    Experiment experiment = varied().epochs(2).build();
    Summary whole = experiment.run(folder).summary();
    int needed = calls.get();
    Path journal = folder.resolve("journal.jsonl");
    String text = Files.readString(journal);
    var random = new Random(7);
    IntStream lineEnds =
        IntStream.range(0, text.length())
            .filter(at -> text.charAt(at) == '\n' && random.nextInt(3) == 0)
            .flatMap(at -> IntStream.of(at, at + 1));

    for (int cut : IntStream.concat(lineEnds, random.ints(25, 0, text.length())).toArray()) {
      Files.writeString(journal, text.substring(0, cut));
      int paidFor = Math.toIntExact(Results.read(folder).summary().spent().agent().calls());
      calls.set(0);

      Summary resumed = experiment.run(folder).summary();

      assertThat(figures(resumed)).as("cut at %d", cut).isEqualTo(figures(whole));
      assertThat(figures(Results.read(folder).summary())).isEqualTo(figures(whole));
      assertThat(calls).hasValue(needed - paidFor);
    }
  }

  @Test
  void anErrorIsRunAgainWithoutBuyingItsAnswerTwice() {
    Experiment.Builder experiment = varied().tasks(tasks(1));
    assertThat(experiment.check(attempt -> null).build().run(folder).summary().complete())
        .isFalse();

    Summary summary = experiment.check(attempt -> CheckResult.pass()).build().run(folder).summary();

    assertThat(calls).hasValue(1);
    assertThat(summary.arms())
        .allMatch(arm -> arm.solved() == 1 && arm.errors() == 0 && arm.bill().total().calls() == 1);
    assertThat(summary.spent().total().costUsd()).isEqualByComparingTo("0.02");
  }

  @Test
  void aBrokenFinalCheckIsRunAgainAlone() {
    Summary clean =
        varied()
            .finalCheck(attempt -> CheckResult.pass())
            .build()
            .run(folder.resolve("clean"))
            .summary();
    int needed = calls.getAndSet(0);
    varied().finalCheck(attempt -> null).build().run(folder);

    Summary mended =
        varied().finalCheck(attempt -> CheckResult.pass()).build().run(folder).summary();

    assertThat(calls).hasValue(needed);
    assertThat(figures(mended)).isEqualTo(figures(clean));
  }

  @Test
  void anInterruptedThreadCancelsTheRunWhichThenResumes() throws InterruptedException {
    var waiting = new CountDownLatch(1);
    Agent hangs =
        request -> {
          waiting.countDown();
          Thread.sleep(60_000);
          return Answer.of(RIGHT);
        };
    var stopped = new AtomicReference<Summary>();
    var thread = new Thread(() -> stopped.set(varied().agent(hangs).build().run(folder).summary()));
    thread.start();
    waiting.await();

    thread.interrupt();
    thread.join();

    assertThat(stopped.get().arms())
        .allMatch(arm -> arm.trials() == 0 && arm.errors() == 0 && arm.missing() == 4);
    assertThat(varied().build().run(folder).summary().complete()).isTrue();
  }

  @Test
  void aChangeIsRefusedByName() {
    varied().build().run(folder);
    Tasks edited =
        Tasks.of(
            Task.of("t1", "question 1", "other"),
            Task.of("t2", "question 2", RIGHT),
            Task.of("t3", "question 3", RIGHT),
            Task.of("t9", "new", RIGHT));

    assertThatThrownBy(
            () ->
                varied()
                    .tasks(edited)
                    .check(Checks.contains())
                    .limits(l -> l.withRounds(4))
                    .build()
                    .run(folder))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll(
            "check.type was \"exact\" and is now \"contains\"",
            "limits.rounds was \"3\"",
            "\"t1\" has changed",
            "\"t9\" was added",
            "\"t4\" was removed");
    assertThat(
            varied()
                .epochs(2)
                .pacing(p -> p.withConcurrency(2))
                .build()
                .run(folder)
                .summary()
                .arm("single")
                .trials())
        .isEqualTo(8);
  }

  @Test
  void aRunThatNeverGotAnAnswerMayStartOverWithOtherSettings() {
    Agent unreachable =
        request -> {
          throw new InfrastructureException(Kind.FATAL, "no such model");
        };
    varied().agent(unreachable).instructions("old").build().run(folder);

    assertThat(varied().build().run(folder).summary().complete()).isTrue();
  }

  @Test
  void twoRunsCannotWriteOneFolder() {
    try (Run first = varied().build().open(folder)) {
      assertThatThrownBy(() -> varied().build().run(first.folder()))
          .hasMessageContaining("another run is writing");
    }
  }

  @Test
  void aDamagedLineInTheMiddleIsNamedAndLeftAlone() throws IOException {
    varied().build().run(folder);
    Path journal = folder.resolve("journal.jsonl");
    List<String> lines = new ArrayList<>(Files.readAllLines(journal));
    lines.set(2, "{\"format\":1,");
    Files.write(journal, lines);

    assertThatThrownBy(() -> varied().build().run(folder))
        .hasMessageContaining("journal.jsonl:3: this line is damaged");
    assertThat(Files.readAllLines(journal)).isEqualTo(lines);
  }

  @Test
  void onlyUnsolvedTasksAreRunAgain() {
    Experiment experiment = varied().arms(Arm.RETRY).build();
    experiment.run(folder);

    assertThat(Rerun.unsolved(experiment, folder).tasks())
        .extracting(Task::id)
        .containsExactly("t4");
  }

  @Test
  void cappingRoundsScoresNoTrialThatItsFinalCheckNeverSaw() {
    varied().arms(Arm.RETRY).finalCheck(attempt -> null).build().run(folder);

    assertThat(Results.read(List.of(folder), 1).summary().arm("retry").trials()).isZero();
  }

  @Test
  void shardsOfTheUnsolvedTasksCoverThemAll() {
    Experiment.Builder experiment = varied().agent(rightInRound(99));
    experiment.build().run(folder);

    assertThat(Rerun.unsolved(experiment.shard(new Shard(2, 2)).build(), folder).tasks())
        .extracting(Task::id)
        .containsExactly("t2", "t4");
  }

  @Test
  void scoringAgainUsesAnswersThatABrokenCheckLeftAndScoresNoOutage() {
    Experiment.Builder experiment = varied().tasks(tasks(2)).arms(Arm.SINGLE, Arm.RETRY);
    experiment.check(attempt -> null).build().run(folder);

    Summary summary =
        Rerun.rescored(experiment.check(Checks.exact()).build(), folder)
            .run(folder.resolve("again"))
            .summary();

    assertThat(summary.arm("single").trials()).isEqualTo(2);
    assertThat(summary.arm("retry").solved()).isEqualTo(1);
    assertThat(summary.arm("retry").errors()).isEqualTo(1);
  }

  @Test
  void reflectionIsNotCreditedWithAnotherAgentsSkill() {
    Experiment.Builder experiment =
        experiment(
            12, request -> Answer.of(request.instructions().equals("strong") ? RIGHT : "no"));
    experiment.arms(Arm.RETRY).instructions("weak").build().run(folder.resolve("a"));
    experiment.arms(Arm.REFLECT).instructions("strong").build().run(folder.resolve("b"));
    Experiment both = experiment.arms(Arm.RETRY.withInstructions("weak"), Arm.REFLECT).build();
    both.run(folder.resolve("both"));

    assertThat(Results.read(folder.resolve("a"), folder.resolve("b")).conclusion())
        .startsWith("reflect is better than retry");
    assertThat(
            Rerun.rescored(both, folder.resolve("both")).run(folder.resolve("again")).conclusion())
        .startsWith("reflect is better than retry");
  }

  @Test
  void storedAnswersAreScoredAgainAtNoCost() {
    varied().build().run(folder);
    calls.set(0);
    Check lenient =
        attempt ->
            attempt.answer().equals("wrong 2") || attempt.answer().equals(RIGHT)
                ? CheckResult.pass()
                : CheckResult.fail("no");

    Summary summary =
        Rerun.rescored(varied().check(lenient).build(), folder)
            .run(folder.resolve("again"))
            .summary();

    assertThat(calls).hasValue(0);
    assertThat(summary.arms()).extracting(ArmSummary::solved).containsExactly(1L, 4L, 4L);
    assertThat(summary.spent().total().costUsd()).isEqualByComparingTo("0");
  }

  @Test
  void listenerIsClosedWhenTheFolderIsRefused() {
    varied().build().run(folder);
    List<String> heard = new ArrayList<>();
    var listener =
        new RunListener() {
          @Override
          public void started(Plan plan) {
            heard.add("started");
          }

          @Override
          public void closed() {
            heard.add("closed");
          }
        };

    assertThatThrownBy(() -> varied().tasks(tasks(5)).listener(listener).build().run(folder))
        .hasMessageContaining("task \"t5\" was added");
    assertThat(heard).containsExactly("started", "closed");
  }
}
