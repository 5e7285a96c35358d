package dev.retake.springai;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.check.Attempt;
import dev.retake.check.Check;
import dev.retake.check.Checks;
import dev.retake.task.Task;
import org.junit.jupiter.api.Test;

/** Spring AI brings Jackson 3, and a schema validator built on it, beside Retake's Jackson 2. */
class SpringAiClasspathTest {
  @Test
  void retakesSchemaCheckWorksWithSpringsValidator() throws Exception {
    Check check = Checks.jsonSchema("{\"type\":\"object\",\"required\":[\"total\"]}");
    Task task = Task.of("t", "2+2?");

    assertThat(check.check(Attempt.of(task, "{\"total\":4}")).passed()).isTrue();
    assertThat(check.check(Attempt.of(task, "{\"sum\":4}")).feedback()).contains("total");
  }
}
