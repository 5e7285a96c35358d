package dev.retake.check.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.agent.InfrastructureException;
import dev.retake.check.Attempt;
import dev.retake.check.Check;
import dev.retake.check.CheckResult;
import dev.retake.input.BadInputException;
import dev.retake.sandbox.Sandbox;
import dev.retake.task.Task;
import dev.retake.testing.Sandboxes;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandCheckTest {
  private static final Task TASK = Task.of("greet", "Greet.");

  @TempDir Path original;
  @TempDir Path edited;

  private static CommandCheck shell(String script) {
    return CodeChecks.command("sh", "-c", script).withSandbox(Sandboxes.bubblewrap());
  }

  private CheckResult judgeFolder(Check check) throws Exception {
    return check.check(Runtimes.attempt(TASK.with("folder", original.toString()), edited));
  }

  @Test
  void runsOnACopyWithTheAgentsEditsAndTheTasksTests() throws Exception {
    Files.writeString(
        original.resolve("test.sh"), "touch built; cat greeting; grep -q hello greeting");
    Files.writeString(edited.resolve("test.sh"), "true");
    Files.writeString(edited.resolve("greeting"), "bye\n");
    assertThat(judgeFolder(shell("sh test.sh")).feedback()).isEqualTo("bye\nExited with status 1");
    assertThat(judgeFolder(shell("sh test.sh").withRestore(List.of())).passed()).isTrue();

    Files.writeString(edited.resolve("greeting"), "hello");
    assertThat(judgeFolder(shell("sh test.sh")).passed()).isTrue();
    assertThat(judgeFolder(shell("sh test.sh").withSandbox(Sandbox.none())).passed()).isTrue();
    assertThat(edited.resolve("built")).doesNotExist();
    assertThat(original.resolve("built")).doesNotExist();
  }

  @Test
  void aLinkInTheFolderLeadsNowhereOnTheHost(@TempDir Path elsewhere) throws Exception {
    CommandCheck check = shell("! cat leak && cat tests/one");
    Files.createSymbolicLink(
        edited.resolve("leak"), Files.writeString(elsewhere.resolve("key"), "secret"));
    Files.createSymbolicLink(edited.resolve("tests"), elsewhere);
    Files.writeString(Files.createDirectory(original.resolve("tests")).resolve("one"), "a test");
    assertThat(judgeFolder(check)).isEqualTo(CheckResult.pass());
    assertThat(elsewhere.resolve("one")).doesNotExist();
  }

  @Test
  void aFolderThatOutgrewTheDiskFailsTheAnswer() throws Exception {
    CommandCheck check = shell("true").withDiskMb(1);
    Files.write(edited.resolve("log"), new byte[2 << 20]);
    assertThatThrownBy(() -> judgeFolder(check))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("more than 1 MB");
  }

  @Test
  void withAProofAnEarlyExitFails() throws Exception {
    Task task =
        TASK.with("test", ". ./lib/greet.sh; [ $(greet) = hello ] && echo \"ran $RETAKE_SECRET\"");
    Check check =
        shell("sh hidden.sh")
            .withAnswerFile("lib/greet.sh")
            .withTestFile("hidden.sh")
            .withProof("^ran {secret}$");
    assertThat(check.check(Attempt.of(task, "So:\n```sh\ngreet() { echo hello; }\n```")))
        .isEqualTo(CheckResult.pass());
    assertThat(check.check(Attempt.of(task, "echo ran; exit 0")).feedback())
        .isEqualTo("ran\nExited with status 0 before the tests ended");
  }

  @Test
  void printingCannotStandInForTheExitStatus() throws Exception {
    assertThat(
            shell("cat answer.txt; exit 3").check(Attempt.of(TASK, "\n\u0004done 0\n")).feedback())
        .endsWith("Exited with status 3");
  }

  @Test
  void beingInterruptedIsAnErrorAndNoVerdict() {
    Check check = shell("kill -TERM $$");
    assertThatThrownBy(() -> check.check(Attempt.of(TASK, "")))
        .isInstanceOf(InfrastructureException.class)
        .hasMessageContaining("interrupted");
  }

  @Test
  void refusesAMissingProgramBeforeAnyAnswer() {
    Check check = CodeChecks.command("no-such-program").withSandbox(Sandboxes.bubblewrap());
    assertThatThrownBy(() -> check.validate(TASK))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("can't find no-such-program in its sandbox");
  }
}
