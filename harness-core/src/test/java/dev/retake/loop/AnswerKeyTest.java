package dev.retake.loop;

import static dev.retake.testing.Samples.experiment;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.check.Attempt;
import dev.retake.check.Check;
import dev.retake.check.CheckResult;
import dev.retake.check.Checks;
import dev.retake.experiment.Experiment;
import dev.retake.stats.Summary;
import dev.retake.task.Task;
import dev.retake.task.Tasks;
import dev.retake.trial.Arm;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnswerKeyTest {
  @TempDir Path folder;

  private String feedback(Task task, String answer, Check check, Check finalCheck) {
    return experiment(1, request -> Answer.of(answer))
        .tasks(Tasks.of(task))
        .check(check)
        .finalCheck(finalCheck)
        .arms(Arm.SINGLE)
        .build()
        .run(folder)
        .trial(task.id(), "single", 1)
        .last()
        .feedback();
  }

  static Stream<Check> checks() {
    Check assertion =
        attempt -> {
          assertThat(attempt.answer()).contains(attempt.task().expected());
          return CheckResult.pass();
        };
    Check careless =
        attempt ->
            attempt.answer().contains(attempt.task().expected())
                ? CheckResult.pass()
                : CheckResult.fail("wanted " + attempt.task().expected());
    return Stream.of(Checks.exact(), Checks.contains(), Checks.number(), assertion, careless);
  }

  @ParameterizedTest
  @MethodSource("checks")
  void anAgentThatEchoesEverythingScoresZero(Check check) {
    Agent echo =
        request ->
            Answer.of(
                request.instructions() + request.input() + request.history() + request.prompt());

    Summary summary =
        Experiment.builder()
            .tasks(
                Tasks.of(Task.of("a", "six times seven?", "42"), Task.of("b", "a gross?", "144")))
            .agent(echo)
            .check(check)
            .arms(Arm.SINGLE, Arm.RETRY, Arm.FEEDBACK, Arm.REFLECT)
            .build()
            .run(folder)
            .summary();

    assertThat(summary.complete()).isTrue();
    assertThat(summary.arms()).allMatch(arm -> arm.solved() == 0);
  }

  @Test
  void aKeyThatIsAWordOfThePromptEarnsAnEchoNothing() {
    Summary summary =
        experiment(1, request -> Answer.of(request.prompt()))
            .tasks(Tasks.of(Task.of("t", "say it", "corrected")))
            .check(Checks.contains())
            .arms(Arm.FEEDBACK)
            .build()
            .run(folder)
            .summary();

    assertThat(summary.arm("feedback").solved()).isZero();
  }

  @Test
  void indentedLinesOfTheKeyAreMasked() {
    Check check =
        attempt -> {
          assertThat(attempt.answer()).isEqualTo(attempt.task().expected());
          return CheckResult.pass();
        };

    assertThat(feedback(Task.of("t", "?", "first line\nsecond line"), "mine", check, null))
        .contains("mine", "[hidden]")
        .doesNotContain("first line", "second line");
  }

  @Test
  void aNumberIsMaskedAsTheAssertionSpellsIt() {
    Check check =
        attempt -> {
          assertEquals(1200L, Long.parseLong(attempt.answer()));
          return CheckResult.pass();
        };

    assertThat(feedback(Task.of("t", "?", "$1,200.00"), "12000", check, null))
        .isEqualTo("expected: <[hidden]> but was: <12000>");
  }

  @Test
  void aQuoteOfTheAnswerIsLeftAloneSinceAMaskThereWouldPointAtTheKey() {
    Check check = attempt -> CheckResult.fail("'" + attempt.answer() + "' is not 'B'");

    assertThat(feedback(Task.of("t", "?", "B"), "A, B or C", check, null))
        .isEqualTo("'A, B or C' is not '[hidden]'");
  }

  @ParameterizedTest
  @ValueSource(strings = {"A", "C", "D"})
  void aListOfOptionsGoesWholeSinceItsGapWouldNameTheKey(String key) {
    Check check = attempt -> CheckResult.fail("Wrong.\nReply with A, B, C or D");

    assertThat(feedback(Task.of("t", "?", key), "x", check, null)).isEqualTo("Wrong.\n[hidden]");
  }

  @Test
  void aLargeNumberIsMaskedAsADoubleToo() {
    assertThat(
            feedback(
                Task.of("t", "?", "12500000"),
                "x",
                attempt -> CheckResult.fail("not " + 12500000.0),
                null))
        .isEqualTo("not [hidden]");
  }

  @Test
  void partsOfAStructuredKeyAreMasked() {
    Check check = attempt -> CheckResult.fail("city should be 北京, and zip 10115");

    assertThat(feedback(Task.of("t", "?", Map.of("city", "北京", "zip", 10115)), "x", check, null))
        .isEqualTo("city should be [hidden], and zip [hidden]");
  }

  @Test
  void whatOnlyTheFinalCheckReadsIsMasked() {
    Check hidden =
        new Check() {
          @Override
          public CheckResult check(Attempt attempt) {
            return CheckResult.pass();
          }

          @Override
          public Set<String> fields() {
            return Set.of("secret");
          }
        };

    assertThat(
            feedback(
                Task.of("t", "?").with("secret", "plum"),
                "x",
                attempt -> CheckResult.fail("no plum"),
                hidden))
        .isEqualTo("no [hidden]");
  }

  static Stream<Arguments> keysAndFeedback() {
    return Stream.of(
        arguments(List.of("plum", "fig"), "no fig here", "no [hidden] here"),
        arguments("{\"fruit\": \"plum\"}", "fruit is not plum", "fruit is not [hidden]"),
        arguments(List.of("red", "red plum"), "not red plum", "not [hidden]"),
        arguments("plum", "wanted \"a\\nplum\"", "wanted \"a\\n[hidden]\""),
        arguments("plum", "no plumber, no sugarplum", "no plumber, no sugarplum"),
        arguments("plum\n}", "a } is missing", "a } is missing"));
  }

  @ParameterizedTest
  @MethodSource("keysAndFeedback")
  void everyWholePartOfTheKeyIsMaskedAndNothingElse(Object key, String given, String shown) {
    assertThat(feedback(Task.of("t", "?", key), "x", attempt -> CheckResult.fail(given), null))
        .isEqualTo(shown);
  }
}
