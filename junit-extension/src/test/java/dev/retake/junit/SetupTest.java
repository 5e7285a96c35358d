package dev.retake.junit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.agent.Reflection;
import dev.retake.agent.Reflector;
import dev.retake.check.Attempt;
import dev.retake.check.Check;
import dev.retake.check.CheckResult;
import dev.retake.check.Checks;
import dev.retake.experiment.Experiment;
import dev.retake.report.Results;
import dev.retake.task.Task;
import dev.retake.task.Tasks;
import dev.retake.trial.Arm;
import dev.retake.trial.Round;
import dev.retake.trial.Trial;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.annotation.Bean;
import org.springframework.test.context.junit.jupiter.SpringJUnitConfig;

/** What a test class can set: fields, hooks, and the grade of an answer. */
class SetupTest extends ThroughTheEngine {
  static class Beans {
    @Bean
    Agent agent() {
      return new Capitals();
    }
  }

  @SpringJUnitConfig(Beans.class)
  static class Injected {
    @Autowired @UnderTest Agent agent;

    @Nested
    class Inner {
      @AgentTest(tasks = Capitals.TASKS, arms = "single", minSuccessRate = 0.3)
      void test(Attempt attempt) {
        Capitals.check(attempt);
      }
    }
  }

  @Test
  void findsAnAgentThatSpringInjectedIntoTheEnclosingClass() {
    launch.run(Injected.class).assertGreen();

    assertThat(Capitals.answers).hasValue(3);
    assertThat(launch.reports(Injected.Inner.class, "test")).isDirectory();
  }

  static class Hooked extends WithCapitals {
    static final Set<String> checkThreads = ConcurrentHashMap.newKeySet();
    static final Check HALF =
        attempt -> CheckResult.fail("half right").withScore(0.5).withReasoning("thought so");
    @UnderTest Reflector critic = request -> new Reflection("from the critic", "try again", "");

    @Configure
    void forAll(Experiment.Builder experiment) {
      experiment.limits(limits -> limits.withRounds(2));
    }

    @Configure("ownArms")
    static void arms(Experiment.Builder experiment) {
      Agent obedient = request -> Answer.of(request.instructions());
      experiment
          .tasks(Tasks.of(Task.of("a", "?", "Paris")))
          .instructions("Rome")
          .arms(
              Arm.SINGLE.withAgent(obedient),
              Arm.SINGLE.named("told").withAgent(obedient).withInstructions("Paris"));
    }

    @AgentTest(arm = "told")
    void ownArms(Attempt attempt) {
      Capitals.check(attempt);
    }

    @Configure({"checkAlone", "checkThenBody"})
    void checks(Experiment.Builder experiment) {
      experiment.check(
          attempt -> {
            checkThreads.add(Thread.currentThread().getName());
            return attempt.task().id().equals("chad") ? HALF.check(attempt) : CheckResult.pass();
          });
    }

    @Configure("checkAlone")
    void finalCheck(Experiment.Builder experiment) {
      experiment.finalCheck(Checks.exact());
    }

    @AgentTest(tasks = Capitals.TASKS, arms = "reflect", minSuccessRate = 0)
    void checkAlone() {}

    @AgentTest(tasks = Capitals.TASKS, arms = "single", minSuccessRate = 0)
    void checkThenBody(Attempt attempt) {
      Capitals.check(attempt);
    }

    @AgentTest(tasks = Capitals.TASKS, arms = "single", minSuccessRate = 0)
    void grades(Attempt attempt, Grade grade) throws Exception {
      if (attempt.task().id().equals("chad")) {
        grade.by(HALF);
      }
      grade.score(0.25);
      Capitals.check(attempt);
    }

    @AfterRun("objected")
    void reflectionPays(Results results) {
      RetakeAssertions.assertThat(results).comparison("reflect", "retry").isBetter();
    }

    @AgentTest(tasks = Capitals.TASKS, minSuccessRate = 0)
    void objected(Attempt attempt) {
      Capitals.check(attempt);
    }
  }

  @Test
  void staticHookSetsTasksInstructionsAndArms() {
    assertThat(launch.run(Hooked.class, "ownArms").lines())
        .containsExactly(
            "run successful", "a [single] aborted", "a [told] successful", "gate successful");
  }

  @Test
  void parametersPickFromTheTestsOwnArms() {
    assertThat(launch.with("retake.arms", "told").run(Hooked.class, "ownArms").lines())
        .containsExactly("run successful", "a [told] successful", "gate successful");
  }

  @Test
  void hookSetsChecksThatRunOnTheTrialsThreads() {
    Launch.Ended ended = launch.run(Hooked.class, "checkAlone");
    Trial chad = launch.results(Hooked.class, "checkAlone").trial("chad", "reflect", 1);

    assertThat(ended.event("peru [reflect]").message()).contains("failed the final check");
    assertThat(chad.rounds()).extracting(Round::score).containsExactly(0.5, 0.5);
    assertThat(chad.last().exchange().reflection().rootCause()).isEqualTo("from the critic");
    assertThat(Hooked.checkThreads).containsExactly("retake-trial");
  }

  @Test
  void answerMustPassBothTheHooksCheckAndTheBody() {
    launch.run(Hooked.class, "checkThenBody");

    assertThat(scores("checkThenBody"))
        .containsExactly("france true 1.0", "peru false 0.0", "chad false 0.5");
  }

  @Test
  void gradeKeepsAPartialScoreAndAChecksResult() {
    launch.run(Hooked.class, "grades");

    assertThat(scores("grades"))
        .containsExactly("france true 0.25", "peru false 0.25", "chad false 0.5");
    assertThat(launch.results(Hooked.class, "grades").trial("chad", "single", 1).last().result())
        .isEqualTo(new CheckResult(false, 0.5, "half right", "thought so"));
  }

  private List<String> scores(String method) {
    Results results = launch.results(Hooked.class, method);
    return Stream.of("france", "peru", "chad")
        .map(task -> results.trial(task, "single", 1))
        .map(trial -> trial.id().task() + " " + trial.solved() + " " + trial.last().score())
        .toList();
  }

  @Test
  void failedAssertionOnTheResultsFailsTheGate() {
    Launch.Ended ended = launch.run(Hooked.class, "objected");

    assertThat(ended.failures()).extracting(Launch.Event::name).containsExactly("gate");
    assertThat(ended.event("gate").message()).contains("to be better");
  }
}
