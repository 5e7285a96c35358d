package dev.retake.sets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.check.Attempt;
import dev.retake.check.CheckResult;
import dev.retake.check.code.CodeCheck;
import dev.retake.check.code.CodeChecks;
import dev.retake.sandbox.Sandbox;
import dev.retake.task.Task;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class JavaRepairReferencesTest {
  // Only bundled code runs here, so the tests need nothing but a JDK.
  private static final CodeCheck VISIBLE = CodeChecks.javaTests().withSandbox(Sandbox.none());
  private static final CodeCheck HIDDEN = VISIBLE.withField("hidden_test");

  @ParameterizedTest(name = "{0}")
  @MethodSource("dev.retake.sets.JavaRepairTasksTest#tasks")
  void theFaultFailsACaseAndTheReferencePassesEveryCase(Task task) throws Exception {
    String faulty = task.input().substring(task.input().indexOf("```java"));
    CheckResult fault = VISIBLE.check(Attempt.of(task, faulty));
    Attempt reference = Attempt.of(task, task.field("reference"));

    assertThat(fault.passed()).isFalse();
    assertThat(fault.feedback()).startsWith("Failed case ");
    assertThat(VISIBLE.check(reference)).isEqualTo(CheckResult.pass());
    assertThat(HIDDEN.check(reference)).isEqualTo(CheckResult.pass());
  }
}
