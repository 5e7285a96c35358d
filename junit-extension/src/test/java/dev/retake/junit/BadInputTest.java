package dev.retake.junit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.agent.Agent;
import dev.retake.check.Attempt;
import dev.retake.check.Checks;
import dev.retake.experiment.Experiment;
import dev.retake.trial.Arm;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadInputTest extends ThroughTheEngine {
  static class Mistakes extends WithCapitals {
    @AgentTest(tasks = "missing.jsonl")
    void missingFile(Attempt attempt) {}

    @AgentTest(tasks = "duplicate.jsonl")
    void duplicateId(Attempt attempt) {}

    @AgentTest
    void noTasks(Attempt attempt) {}

    @AgentTest(tasks = Capitals.TASKS)
    void noCheck() {}

    @AgentTest(
        tasks = Capitals.TASKS,
        arms = {"single", "reflct"})
    void unknownArm(Attempt attempt) {}

    @AgentTest(tasks = Capitals.TASKS, epochs = 0)
    void noEpochs(Attempt attempt) {}

    @AgentTest(tasks = Capitals.TASKS, minSuccessRate = 80)
    void percentage(Attempt attempt) {}

    @Configure("lateArms")
    void arms(Experiment.Builder experiment) {
      experiment.arms(Arm.SINGLE, Arm.SINGLE.named("terse"));
    }

    @AgentTest(tasks = Capitals.TASKS)
    void lateArms(Attempt attempt) {}

    @Configure("unfitCheck")
    void check(Experiment.Builder experiment) {
      experiment.check(Checks.number());
    }

    @AgentTest(tasks = Capitals.TASKS)
    void unfitCheck(Attempt attempt) {}

    @Execution(ExecutionMode.CONCURRENT)
    @AgentTest(tasks = Capitals.TASKS)
    void concurrent(Attempt attempt) {}

    @AgentTest(tasks = Capitals.TASKS)
    @CanaryGate(tasks = Capitals.TASKS, baseline = "target/unused")
    void both(Attempt attempt) {}
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          missingFile | missing.jsonl: there is no such file
          duplicateId | duplicate.jsonl:2:
          noTasks     | Mistakes.noTasks: there are no tasks
          noCheck     | nothing judges the answers
          unknownArm  | there is no arm "reflct"
          noEpochs    | epochs must be from 1
          percentage  | minSuccessRate must be from 0 to 1, but was 80
          lateArms    | Make the method static, or state arms = {"single", "terse"}
          unfitCheck  | capitals.jsonl:1:
          both        | Give each a method of its own
          concurrent  | its gate must run last
          """)
  void mistakeInTheMethodGivesOneMessage(String method, String message) {
    assertRefused(launch.run(Mistakes.class, method), message);
    assertThat(launch.journals(Mistakes.class, method).resolve("run-0001")).doesNotExist();
  }

  static class NoAgent {
    @AgentTest(tasks = Capitals.TASKS)
    void test(Attempt attempt) {}
  }

  static class NullAgent extends NoAgent {
    @UnderTest Agent agent;
  }

  static class WrongType extends NoAgent {
    @UnderTest String bot = "";
  }

  static class TwoAgents extends NoAgent {
    @UnderTest Agent first = new Capitals();
    @UnderTest Agent second = new Capitals();
  }

  static class MisspeltHook extends NoAgent {
    @Configure("tset")
    void configure(Experiment.Builder experiment) {}
  }

  static class WrongHook extends NoAgent {
    @AfterRun
    void after(String results) {}
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          NoAgent      | there is no agent
          NullAgent    | field "agent" is null
          WrongType    | is a String, but must be an Agent
          TwoAgents    | [first, second]
          MisspeltHook | is for "tset", but there is no such test
          WrongHook    | must take dev.retake.report.Results
          """)
  void mistakeInTheClassGivesOneMessage(String fixture, String message) throws Exception {
    assertRefused(launch.run(Class.forName(getClass().getName() + "$" + fixture)), message);
  }

  private static void assertRefused(Launch.Ended ended, String message) {
    assertThat(ended.refusal()).contains(message);
    assertThat(ended.events().get(0).thrown().getStackTrace()).isEmpty();
    assertThat(Capitals.answers).hasValue(0);
  }
}
