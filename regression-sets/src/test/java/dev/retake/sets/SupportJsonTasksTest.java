package dev.retake.sets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.check.Attempt;
import dev.retake.check.Checks;
import dev.retake.input.Json;
import dev.retake.task.Task;
import dev.retake.task.Tasks;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SupportJsonTasksTest {
  static Stream<Task> tasks() {
    return Stream.concat(
        Tasks.find(BundledSets.JSON_DEVELOPMENT).stream(),
        Tasks.find(BundledSets.JSON_CANARY).stream());
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("tasks")
  void theReferencePassesAndHasOnlyTheKeysAskedFor(Task task) throws Exception {
    assertThat(passes(task, task.expected())).isTrue();
    String request = task.input().lines().findFirst().orElseThrow();
    assertThat(Pattern.compile("(\\w+) \\(").matcher(request).results().map(key -> key.group(1)))
        .containsExactlyInAnyOrderElementsOf(reference(task).keySet());
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("tasks")
  void anEmptyAnswerAnEchoOrOneWrongValueFails(Task task) throws Exception {
    for (String answer : List.of("", "{}", task.input())) {
      assertThat(passes(task, answer)).as(answer).isFalse();
    }
    for (String key : reference(task).keySet()) {
      Map<String, Object> wrong = new HashMap<>(reference(task));
      wrong.put(key, "wrong");
      assertThat(passes(task, Json.write(wrong))).as(key).isFalse();
    }
  }

  private static Map<String, Object> reference(Task task) {
    return Json.objectsIn(task.expected()).get(0);
  }

  private static boolean passes(Task task, String answer) throws Exception {
    return Checks.json().check(Attempt.of(task, answer)).passed();
  }
}
