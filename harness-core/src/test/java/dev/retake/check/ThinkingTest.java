package dev.retake.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.task.Task;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ThinkingTest {
  private static final Task TASK = Task.of("sum", "Three and four?", "7");

  static Stream<Check> checks() {
    return Stream.of(
        Checks.exact(), Checks.contains(), Checks.regex(), Checks.number(), Checks.json());
  }

  @ParameterizedTest
  @MethodSource("checks")
  void onlyWhatFollowsTheThinkingIsJudged(Check check) throws Exception {
    assertThat(passes(check, "<think>\nThe answer is 5. No.\n</think>\n\n7")).isTrue();
    assertThat(passes(check, "<think>\nThe answer is 7. No.\n</think>\n\n5")).isFalse();
    assertThat(passes(check, "The answer is 5. No.\n</think>\n\n7")).isTrue();
    assertThat(passes(check, "<think>\nIt may be 7")).isFalse();
  }

  private static boolean passes(Check check, String answer) throws Exception {
    return check.check(Attempt.of(TASK, answer)).passed();
  }
}
