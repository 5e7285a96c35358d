package dev.retake.loop;

import static dev.retake.testing.Samples.RIGHT;
import static dev.retake.testing.Samples.experiment;
import static dev.retake.testing.Samples.paid;
import static dev.retake.testing.Samples.rightInRound;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.agent.History;
import dev.retake.agent.Reflection;
import dev.retake.agent.Request;
import dev.retake.agent.ToolCall;
import dev.retake.check.CheckResult;
import dev.retake.report.Results;
import dev.retake.stats.ArmSummary;
import dev.retake.stats.Summary;
import dev.retake.task.Task;
import dev.retake.task.Tasks;
import dev.retake.trial.Arm;
import dev.retake.trial.Prompts;
import dev.retake.trial.Trial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArmsTest {
  @TempDir Path folder;
  private final List<Request> requests = new CopyOnWriteArrayList<>();

  private Agent watched(Agent agent) {
    return request -> {
      requests.add(request);
      return agent.answer(request);
    };
  }

  private Request request(String arm, int round) {
    return requests.stream()
        .filter(r -> r.step().trial().arm().equals(arm) && r.round() == round)
        .findFirst()
        .orElseThrow();
  }

  @Test
  void eachArmGivesTheAgentWhatItPromises() {
    Results results =
        experiment(1, watched(rightInRound(2)))
            .arms(Arm.SINGLE, Arm.RETRY, Arm.FEEDBACK, Arm.REFLECT)
            .build()
            .run(folder);

    assertThat(results.summary().arms())
        .extracting(ArmSummary::solved)
        .containsExactly(0L, 1L, 1L, 1L);
    assertThat(request("retry", 2).prompt()).isEqualTo("question 1");
    assertThat(request("retry", 2).history()).isEqualTo(History.NONE);
    assertThat(request("feedback", 2).prompt())
        .contains("question 1", "wrong 1", "<feedback>")
        .doesNotContain("try again");
    assertThat(request("reflect", 2).prompt())
        .contains("question 1", "wrong 1", "it was wrong", "try again");
  }

  @Test
  void firstRoundCountsForEachArmButIsPaidOnce() {
    Summary summary =
        experiment(1, watched(paid(rightInRound(2))))
            .arms(Arm.SINGLE, Arm.RETRY, Arm.FEEDBACK)
            .build()
            .run(folder)
            .summary();

    assertThat(requests).hasSize(3);
    assertThat(summary.spent().total().costUsd()).isEqualByComparingTo("0.06");
    assertThat(summary.arm("single").bill().total().costUsd()).isEqualByComparingTo("0.02");
    assertThat(summary.arm("retry").bill().total().costUsd()).isEqualByComparingTo("0.04");
    assertThat(summary.comparison("retry", "single").orElseThrow().costPerExtraSolvedUsd())
        .isEqualByComparingTo("0.02");
  }

  @Test
  void statefulAgentsCanHaveTheirOwnFirstRounds() {
    experiment(1, watched(rightInRound(1))).shareFirstRound(false).build().run(folder);

    assertThat(requests).hasSize(3);
  }

  @Test
  void reflectorCallsCountAgainstTheirArmAndNoneFollowsTheLastRound() {
    Summary summary =
        experiment(1, rightInRound(99)).limits(l -> l.withRounds(3)).build().run(folder).summary();

    assertThat(summary.arm("reflect").bill().reflector().calls()).isEqualTo(2);
    assertThat(summary.arm("reflect").bill().total().calls()).isEqualTo(5);
    assertThat(summary.arm("retry").bill().total().calls()).isEqualTo(3);
  }

  @Test
  void twoPromptsAreComparedAsArms() {
    Agent obedient =
        request -> Answer.of(request.instructions().equals("be right") ? RIGHT : "wrong");

    Results results =
        experiment(8, obedient)
            .arms(Arm.SINGLE.named("old"), Arm.SINGLE.named("new").withInstructions("be right"))
            .build()
            .run(folder);

    assertThat(results.conclusion()).startsWith("new is better than old: new scored +100.0 points");
  }

  @Test
  void anArmOfOnesOwnRewritesLaterRequests() {
    Arm hinted =
        Arm.RETRY
            .named("hinted")
            .withFollowUp(request -> request.withPrompt(request.prompt() + " (hint)"));

    Trial trial =
        experiment(1, request -> Answer.of(request.prompt().endsWith("(hint)") ? RIGHT : "no"))
            .arms(hinted)
            .build()
            .run(folder)
            .trial("t1", "hinted", 1);

    assertThat(trial.rounds())
        .extracting(round -> round.exchange().prompt())
        .containsExactly("question 1", "question 1 (hint)");
  }

  @Test
  void anArmThatRewritesItsFirstRequestSharesNoRound() {
    Arm loud = Arm.SINGLE.named("loud").withRewrite(request -> request.withPrompt("NOW"));

    Results results =
        experiment(1, watched(rightInRound(1))).arms(Arm.SINGLE, loud).build().run(folder);

    assertThat(requests).extracting(Request::prompt).containsExactlyInAnyOrder("question 1", "NOW");
    assertThat(results.trial("t1", "loud", 1).last().exchange().prompt()).isEqualTo("NOW");
  }

  @Test
  void contextStaysSmall() {
    experiment(1, watched(rightInRound(99)))
        .check(attempt -> CheckResult.fail("START" + "x".repeat(900) + "END"))
        .reflector(request -> new Reflection("cause-" + (request.round() - 1), "fix", ""))
        .arms(Arm.REFLECT)
        .limits(limits -> limits.withRounds(7))
        .build()
        .run(folder);

    History sixth = request("reflect", 6).history();
    History seventh = request("reflect", 7).history();
    assertThat(sixth.summary()).isEmpty();
    assertThat(seventh.feedback()).hasSize(800).endsWith("END");
    assertThat(seventh.reflections())
        .extracting(Reflection::rootCause)
        .containsExactly("cause-3", "cause-4", "cause-5", "cause-6");
    assertThat(seventh.summary()).isEqualTo("cause-1; cause-2");
    assertThat(request("reflect", 7).prompt()).contains("wrong 6").doesNotContain("wrong 5");
  }

  @Test
  void replacedPromptsAreUsedAndBracesInAnswersStayText() {
    Trial trial =
        experiment(1, request -> Answer.of("{{input}} $1"))
            .prompts(prompts -> prompts.withFollowUp("Again: {{answer}}"))
            .arms(Arm.FEEDBACK)
            .build()
            .run(folder)
            .trial("t1", "feedback", 1);

    assertThat(trial.last().exchange().prompt()).isEqualTo("Again: {{input}} $1");
    assertThat(trial.last().trace().promptVersion()).startsWith("custom-");
    assertThatThrownBy(() -> Prompts.DEFAULT.withFollowUp("{{expected}}"))
        .hasMessageContaining("{{expected}}");
  }

  @Test
  void trialsRunAtOnceUpToTheConcurrency() {
    var together = new CyclicBarrier(4);
    var now = new AtomicInteger();
    var most = new AtomicInteger();
    Agent agent =
        request -> {
          most.accumulateAndGet(now.incrementAndGet(), Math::max);
          together.await(30, TimeUnit.SECONDS);
          now.decrementAndGet();
          return Answer.of(RIGHT);
        };

    Summary summary =
        experiment(12, agent).pacing(p -> p.withConcurrency(4)).build().run(folder).summary();

    assertThat(summary.arm("single").solved()).isEqualTo(12);
    assertThat(most).hasValue(4);
  }

  @Test
  void concurrencyReturnsAfterASpellOfInstantCalls() {
    var together = new CyclicBarrier(4);
    Agent agent =
        request -> {
          if (Integer.parseInt(request.task().substring(1)) > 2_000) {
            together.await(30, TimeUnit.SECONDS);
          }
          return Answer.of(RIGHT);
        };

    Summary summary = experiment(2_004, agent).arms(Arm.SINGLE).build().run(folder).summary();

    assertThat(summary.arm("single").solved()).isEqualTo(2_004);
  }

  @Test
  void eachArmGetsItsOwnCopyOfTheFolderAndRetryStartsClean(@TempDir Path start) throws IOException {
    Files.writeString(start.resolve("log"), "0");
    Agent appends =
        request -> {
          Path log = request.step().folder().resolve("log");
          return Answer.of(
              Files.readString(Files.writeString(log, Files.readString(log) + request.round())));
        };

    Results results =
        experiment(1, appends)
            .tasks(Tasks.of(Task.of("t1", "edit", RIGHT).with("folder", start.toString())))
            .limits(limits -> limits.withRounds(3))
            .build()
            .run(folder);

    assertThat(results.trial("t1", "reflect", 1).last().answer()).isEqualTo("0123");
    assertThat(results.trial("t1", "retry", 1).last().answer()).isEqualTo("03");
    assertThat(start.resolve("log")).hasContent("0");
    assertThat(folder.resolve("work")).doesNotExist();
  }

  @Test
  void agentIsRemindedOfItsToolCalls() {
    Agent calling =
        request -> Answer.of("Done.").withToolCalls(List.of(ToolCall.of("refund", "{}")));

    experiment(1, watched(calling)).arms(Arm.FEEDBACK).build().run(folder);

    assertThat(request("feedback", 2).history().answer()).isEqualTo("Done.\nTool call: refund {}");
  }

  @Test
  void eachTrialHasATraceIdOfItsOwn() {
    Results results = experiment(1, rightInRound(2)).build().run(folder);
    List<String> ofRetry =
        results.trial("t1", "retry", 1).rounds().stream()
            .map(round -> round.trace().traceId())
            .distinct()
            .toList();

    assertThat(ofRetry)
        .singleElement()
        .asString()
        .matches("[0-9a-f]{32}")
        .isNotEqualTo(results.trial("t1", "reflect", 1).last().trace().traceId());
  }

  @Test
  void readOnlyStartingFilesAreCopiedOverAKilledRunsLeftovers(@TempDir Path start)
      throws IOException {
    Files.writeString(start.resolve("given"), "").toFile().setReadOnly();
    Files.writeString(folder.resolve("leftover"), "");

    Path made =
        new TrialFolder(Task.of("t", "edit").with("folder", start.toString()), () -> folder, false)
            .get();

    assertThat(made.toFile().list()).containsExactly("given");
    assertThat(made.resolve("given")).isWritable();
  }
}
