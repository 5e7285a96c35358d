package dev.retake.check.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.agent.Description;
import dev.retake.check.Check;
import dev.retake.input.BadInputException;
import dev.retake.input.Fields;
import dev.retake.task.Task;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CodeChecksTest {
  @TempDir Path folder;

  private Check read(String yaml) throws IOException {
    Fields experiment = Fields.read(Files.writeString(folder.resolve("experiment.yaml"), yaml));
    return CodeChecks.from(experiment.section("check", "type"), experiment);
  }

  @Test
  void readsSettingsAndDescribesThem() throws IOException {
    Check check =
        read("check: {type: java-tests, field: hidden_test, seconds: 2.5}\nsandbox: none");
    Description description = Description.of(check);
    assertThat(check.fields()).containsExactly("hidden_test");
    assertThat(description.opaque()).isFalse();
    assertThat(description.settings())
        .containsEntry("type", "java-tests")
        .containsEntry("seconds", "2.5");
    assertThat(description.environment())
        .containsEntry("sandbox", "none")
        .containsEntry("java-tests", "Java " + Runtime.version());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          check: {type: pytest, second: 5}                      | seconds
          check: {type: pytest, seconds: 0}                     | seconds must be above 0
          check: {type: java-tests, memoryMb: 5}                | memoryMb must be at least 64, but was 5
          check: {type: java-tests, classPath: absent.jar}      | there is no file
          check: {type: command}                                | "check.command" is missing
          check: {type: command, command: []}                   | command must name a program
          check: {type: command, command: a, answerFile: ../b}  | must be a file inside the folder
          check: {type: command, command: a, field: hidden}     | needs "testFile"
          {check: pytest, sandbox: bublewrap}                   | bubblewrap
          {check: pytest, sandbox: {type: none, image: alpine}} | only a container has an image
          """)
  void refusesABadSettingAtItsLine(String yaml, String message) {
    assertThatThrownBy(() -> read(yaml))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("experiment.yaml:1", message);
  }

  @Test
  void aMissingSandboxIsRefusedOnlyOnceATaskNeedsIt() throws IOException {
    Check check = read("check: java-tests\nsandbox: {engine: no-such-engine}");
    assertThatThrownBy(() -> check.validate(Task.of("a", "b").with("test", "assert true;")))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("no-such-engine is not on the PATH", "apt-get install bubblewrap");
  }
}
