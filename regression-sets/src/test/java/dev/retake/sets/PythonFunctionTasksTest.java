package dev.retake.sets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.check.Attempt;
import dev.retake.check.CheckResult;
import dev.retake.check.code.CodeCheck;
import dev.retake.check.code.CodeChecks;
import dev.retake.input.BadInputException;
import dev.retake.task.Task;
import dev.retake.task.Tasks;
import dev.retake.testing.Needs;
import dev.retake.testing.Sandboxes;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PythonFunctionTasksTest {
  private CodeCheck visible;

  @BeforeEach
  void findPytest() {
    visible = CodeChecks.pytest().withSandbox(Sandboxes.bubblewrap());
    try {
      visible.description();
    } catch (BadInputException e) {
      Needs.that(false, "pytest. " + e.getMessage());
    }
  }

  static Stream<Task> tasks() {
    return Stream.concat(
        Tasks.find(BundledSets.PYTHON_DEVELOPMENT).stream(),
        Tasks.find(BundledSets.PYTHON_CANARY).stream());
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("tasks")
  void theReferencePassesAndThePitfallFailsOnlyTheTrap(Task task) throws Exception {
    CheckResult reference =
        visible.withField("hidden_test").check(Attempt.of(task, task.field("reference")));
    CheckResult pitfall = visible.check(Attempt.of(task, task.field("pitfall")));

    assertThat(reference).isEqualTo(CheckResult.pass());
    assertThat(task.field("hidden_test")).contains(task.field("test"));
    assertThat(pitfall.passed()).isFalse();
    assertThat(pitfall.feedback()).endsWith("2 of 3 cases passed.").doesNotContain("test_example");
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("tasks")
  void anEmptyAnswerFails(Task task) throws Exception {
    assertThat(visible.check(Attempt.of(task, "")).passed()).isFalse();
  }

  @Test
  void sortingIsTrappedByTheEmptyList() throws Exception {
    Task task = Tasks.find(BundledSets.PYTHON_DEVELOPMENT).withIds("sort-list").iterator().next();

    assertThat(visible.check(Attempt.of(task, task.field("pitfall"))).feedback())
        .contains("test_empty_list", "IndexError");
  }
}
