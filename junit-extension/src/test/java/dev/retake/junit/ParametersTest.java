package dev.retake.junit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.agent.Reflection;
import dev.retake.agent.Reflector;
import dev.retake.check.Attempt;
import dev.retake.experiment.Experiment;
import dev.retake.testing.MockReply;
import dev.retake.testing.MockServer;
import dev.retake.trial.Trial;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParametersTest extends ThroughTheEngine {
  static class Subject extends WithCapitals {
    static volatile boolean replaced;
    @UnderTest Reflector own = request -> new Reflection("offline", "offline", "");

    @Configure
    void configure(Experiment.Builder experiment, Overrides overrides) {
      replaced = overrides.replacesAgent();
      experiment.limits(limits -> limits.withRounds(4));
    }

    @AgentTest(tasks = Capitals.TASKS, minSuccessRate = 0)
    void test(Attempt attempt) {
      Capitals.check(attempt);
    }
  }

  @Test
  void overrideTheAnnotationAndTheHooks() {
    launch
        .with("retake.epochs", "2")
        .with("retake.arms", "feedback, single")
        .with("retake.limits.rounds", "2")
        .with("retake.tasks.ids", "chad");

    Launch.Ended ended = launch.run(Subject.class);

    assertThat(ended.events())
        .extracting(Launch.Event::name)
        .containsExactly(
            "run",
            "chad [feedback, epoch 1]",
            "chad [feedback, epoch 2]",
            "chad [single, epoch 1]",
            "chad [single, epoch 2]",
            "gate");
    assertThat(Capitals.answers).hasValue(4);
    assertThat(Subject.replaced).isFalse();
  }

  @Test
  void shardIsAPartOfTheChosenTasks() {
    launch
        .with("retake.tasks.ids", "peru,chad")
        .with("retake.shard", "2/2")
        .with("retake.arms", "single");

    Launch.Ended ended = launch.run(Subject.class);

    assertThat(ended.lines())
        .containsExactly("run successful", "chad [single] aborted", "gate successful");
    assertThat(launch.select(List.of(ended.event("chad [single]"))).lines())
        .containsExactly("chad [single] aborted");
  }

  @Test
  void barThatIsMetSaysWhatTheyLeftToJudge() {
    launch
        .with("retake.arms", "retry")
        .with("retake.arm", "retry")
        .with("retake.tasks.ids", "chad");
    PrintStream console = System.out;
    var printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      launch.run(Subject.class).assertGreen();
    } finally {
      System.setOut(console);
    }

    assertThat(printed.toString(UTF_8))
        .contains("\"retry\" met its bar of 0", "of 1 trial solved, on only a part of the tasks.");
  }

  @Test
  void orderOfTheArmsDoesNotMoveTheBar() {
    launch.with("retake.arms", "reflect,single").with("retake.minSuccessRate", "0.6");

    assertThat(launch.run(Subject.class).event("gate").message())
        .contains("\"single\"", "solved 1 of 3");
  }

  @Test
  void nameOtherTasks() throws IOException {
    Path file =
        Files.writeString(folder.resolve("other.csv"), "id,input,expected\nmu,Where?,Atlantis\n");

    assertThat(launch.with("retake.tasks", file.toString()).run(Subject.class).lines())
        .contains("mu [single] successful")
        .hasSize(5);
  }

  @Test
  void modelReplacesTheAgentAndItsReflector() throws Exception {
    try (MockServer server =
        MockServer.replying(
            MockReply.text("Cusco"),
            MockReply.text("{\"root_cause\": \"from the model\", \"concrete_fix\": \"go west\"}"),
            MockReply.text("Lima"))) {
      launch
          .with("retake.model", "house-7.1b")
          .with("retake.model.baseUrl", server.baseUrl())
          .with("retake.prices.house-7.1b.input", "1")
          .with("retake.prices.house-7.1b.output", "4")
          .with("retake.budget.costUsd", "5")
          .with("retake.arms", "reflect")
          .with("retake.arm", "reflect")
          .with("retake.tasks.ids", "peru");

      assertThat(launch.run(Subject.class).lines()).contains("peru [reflect] successful");
    }

    Trial trial = launch.results(Subject.class, "test").trial("peru", "reflect", 1);
    assertThat(trial.last().exchange().reflection().rootCause()).isEqualTo("from the model");
    assertThat(Capitals.answers).hasValue(0);
    assertThat(Subject.replaced).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          retake.epoch          | 5      | Did you mean "epochs"?
          retake.limits.round   | 2      | Did you mean "rounds"?
          retake.tasks.tag      | europe | Did you mean "tags"?
          retake.model.baseURL  | x      | Did you mean "baseUrl"?
          retake.arms           | reflct | Did you mean "reflect"?
          retake.arms           | retry  | leaves out "single", which the bar judges
          retake.arm            | retyr  | Did you mean "retry"?
          retake.baseline       | true   | record, afresh
          retake.epochs         | many   | must be a number
          retake.epochs         | 0      | epochs must be from 1
          retake.resume         | maybe  | true or false
          retake.model          | ''     | retake.model is empty
          retake.minSuccessRate | 80     | from 0 to 1
          retake.tasks.ids      | mars   | no task has the id "mars"
          retake.tasks.seed     | 3      | only chooses a sample
          retake.tasks.fields.id | key   | describe a file
          retake.sandbox        | none   | withSandbox
          """)
  void badOneFailsOnceBeforeAnyCall(String name, String value, String message) {
    assertThat(launch.with(name, value).run(Subject.class).refusal()).contains(message);
    assertThat(Capitals.answers).hasValue(0);
  }
}
