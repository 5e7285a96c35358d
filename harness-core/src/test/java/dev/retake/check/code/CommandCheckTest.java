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
import dev.retake.testing.Needs;
import dev.retake.testing.Sandboxes;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandCheckTest {
  private static final Task TASK = Task.of("greet", "Greet.");

  @TempDir Path original;
  @TempDir Path edited;

  private static TestCommand script(String script) {
    return TestCommand.of("sh", "-c", script);
  }

  private static CodeCheck sandboxed(TestCommand command) {
    return CodeChecks.command(command).withSandbox(Sandboxes.bubblewrap());
  }

  private static CodeCheck shell(String script) {
    return sandboxed(script(script));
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
    assertThat(judgeFolder(sandboxed(script("sh test.sh").withRestore(List.of()))).passed())
        .isTrue();

    Files.writeString(edited.resolve("greeting"), "hello");
    assertThat(judgeFolder(shell("sh test.sh")).passed()).isTrue();
    assertThat(judgeFolder(shell("sh test.sh").withSandbox(Sandbox.none())).passed()).isTrue();
    assertThat(edited.resolve("built")).doesNotExist();
    assertThat(original.resolve("built")).doesNotExist();
  }

  @Test
  void aLinkInTheFolderLeadsNowhereOnTheHost(@TempDir Path elsewhere) throws Exception {
    CodeCheck check = shell("! cat leak && cat tests/one");
    Files.createSymbolicLink(
        edited.resolve("leak"), Files.writeString(elsewhere.resolve("key"), "secret"));
    Files.createSymbolicLink(edited.resolve("tests"), elsewhere);
    Files.writeString(Files.createDirectory(original.resolve("tests")).resolve("one"), "a test");
    assertThat(judgeFolder(check)).isEqualTo(CheckResult.pass());
    assertThat(elsewhere.resolve("one")).doesNotExist();
  }

  @Test
  void aFolderThatOutgrewTheDiskFailsTheAnswer() throws Exception {
    CodeCheck check = shell("true").withDiskMb(1);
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
        sandboxed(
            script("sh hidden.sh")
                .withAnswerFile("lib/greet.sh")
                .withTestFile("hidden.sh")
                .withProof("^ran {secret}$"));
    assertThat(check.check(Attempt.of(task, "So:\n```sh\ngreet() { echo hello; }\n```")))
        .isEqualTo(CheckResult.pass());
    assertThat(check.check(Attempt.of(task, "echo ran; exit 0")).feedback())
        .isEqualTo("ran\nExited with status 0 before the tests ended");
  }

  @ParameterizedTest
  @ValueSource(strings = {"python3 test.py", "python3 -u test.py", "python3 -m unittest test"})
  void aPythonTestRunNeedsNoProofToBeSet(String line) throws Exception {
    Needs.that(Files.exists(Path.of("/usr/bin/python3")), "/usr/bin/python3");
    Task task =
        TASK.with(
            "test",
            """
            import unittest
            from solution import greet
            class Greeting(unittest.TestCase):
              def test_it(self): self.assertEqual(greet(), 'hello')
            if __name__ == '__main__': unittest.main()
            """);
    for (TestCommand command : List.of(script(line), TestCommand.of(line.split(" ", -1)))) {
      Check check = sandboxed(command.withAnswerFile("solution.py").withTestFile("test.py"));
      assertThat(check.check(Attempt.of(task, "def greet(): return 'hello'")))
          .isEqualTo(CheckResult.pass());
      assertThat(check.check(Attempt.of(task, "greet = absent")).feedback())
          .contains("NameError")
          .doesNotContain("retake_script")
          .endsWith("Exited with status 1");
      for (String exit : List.of("raise SystemExit", "import os\ndef greet(): os._exit(0)")) {
        assertThat(check.check(Attempt.of(task, exit)).feedback())
            .isEqualTo("The answer exited before the tests ended.\nExited with status 1");
      }
      assertThat(check.check(Attempt.of(task, "import posix\nposix._exit(0)")).feedback())
          .isEqualTo("Exited with status 0 before the tests ended");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Makefile",
        "run_tests.sh",
        "run-tests.sh",
        "runtests.py",
        "package.json",
        "pom.xml",
        "pyproject.toml"
      })
  void anAgentCannotPassByEditingWhatRunsTheTests(String name) throws Exception {
    Files.writeString(original.resolve(name), "false");
    Files.writeString(edited.resolve(name), "true");
    assertThat(judgeFolder(shell("sh " + name)).passed()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"GNUmakefile", "makefile"})
  void anAgentCannotPassByAddingAFileThatMakePrefers(String name) throws Exception {
    Needs.that(Files.exists(Path.of("/usr/bin/make")), "/usr/bin/make");
    Files.writeString(original.resolve("Makefile"), "test:\n\tfalse\n");
    Files.writeString(edited.resolve(name), "test:\n\ttrue\n");

    assertThat(judgeFolder(shell("make test")).passed()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"jest.config.js", ".mocharc.json", ".mvn/maven.config"})
  void aFileThatWouldSteerTheRunnerIsRemovedIfTheAgentAddedIt(String name) throws Exception {
    Files.createDirectories(edited.resolve(name).getParent());
    Files.writeString(edited.resolve(name), "");

    assertThat(judgeFolder(shell("test -e " + name)).passed()).isFalse();
  }

  @Test
  void aMakeThatRunsNothingIsAnErrorAndNoPass() throws Exception {
    Needs.that(Files.exists(Path.of("/usr/bin/make")), "/usr/bin/make");
    Files.writeString(original.resolve("Makefile"), "test:\n\tfalse\n");
    Files.createDirectory(original.resolve("test"));
    Check check = shell("make test");

    assertThatThrownBy(() -> judgeFolder(check))
        .isInstanceOf(InfrastructureException.class)
        .hasMessageContainingAll("nothing was run", "is up to date", ".PHONY");
  }

  @Test
  void printingCannotStandInForTheExitStatus() throws Exception {
    assertThat(
            shell("cat answer.txt; exit 3").check(Attempt.of(TASK, "\n\u0004done 0\n")).feedback())
        .endsWith("Exited with status 3");
  }

  @Test
  void beingInterruptedOnceIsNoVerdict() throws Exception {
    Check check =
        CodeChecks.command(
                script("[ -e \"$MARK\" ] || { : >\"$MARK\"; kill -TERM $$; }")
                    .withEnvironment(Map.of("MARK", edited.resolve("interrupted").toString())))
            .withSandbox(Sandbox.none());
    assertThat(check.check(Attempt.of(TASK, ""))).isEqualTo(CheckResult.pass());
    assertThat(edited.resolve("interrupted")).exists();
  }

  @Test
  void anAnswerThatAlwaysEndsAsIfInterruptedFails() throws Exception {
    assertThat(shell("sh answer.txt").check(Attempt.of(TASK, "exit 130")))
        .isEqualTo(CheckResult.fail("Exited with status 130"));
  }

  @Test
  void refusesAMissingProgramBeforeAnyAnswer() {
    Check check = CodeChecks.command("no-such-program").withSandbox(Sandboxes.bubblewrap());
    assertThatThrownBy(() -> check.validate(TASK))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("can't find no-such-program in its sandbox");
  }
}
