package dev.retake.check.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.check.Attempt;
import dev.retake.check.Check;
import dev.retake.check.CheckResult;
import dev.retake.input.Json;
import dev.retake.sandbox.Launch;
import dev.retake.sandbox.ProgramResult;
import dev.retake.sandbox.Quota;
import dev.retake.sandbox.Sandbox;
import dev.retake.sandbox.Scratch;
import dev.retake.task.Task;
import dev.retake.testing.Needs;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/**
 * What every isolating sandbox must hold. Each probe is a Python program, which is tried both as an
 * answer to python-tests and as a command, since the two are started in different ways.
 */
abstract class LimitsContract {
  private static final Task TASK = Task.of("probe", "Probe.").with("test", "assert probe()");

  abstract Sandbox sandbox();

  /** Feedback from both checks on a function body. An empty one is a pass. */
  private List<String> probe(double seconds, String body) throws Exception {
    Needs.that(Files.exists(Path.of("/usr/bin/python3")), "/usr/bin/python3");
    String answer = "import os, subprocess, sys, time\ndef probe():\n" + body.indent(2);
    CodeCheck command =
        CodeChecks.command(
            TestCommand.of("python3", "-c", "from solution import *; assert probe()")
                .withAnswerFile("solution.py"));
    List<String> feedback = new ArrayList<>();
    for (CodeCheck check : List.of(CodeChecks.pythonTests(), command)) {
      Check limited =
          check
              .withSandbox(sandbox())
              .withSeconds(seconds)
              .withMemoryMb(128)
              .withProcesses(32)
              .withDiskMb(4)
              .withOutputMb(1);
      feedback.add(limited.check(Attempt.of(TASK, answer)).feedback());
    }
    return feedback;
  }

  private void assertFails(String body, String regex) throws Exception {
    assertThat(probe(30, body)).allSatisfy(feedback -> assertThat(feedback).containsPattern(regex));
  }

  private void assertHolds(String body) throws Exception {
    assertThat(probe(30, body)).containsOnly("");
  }

  @Test
  void aListenerOfTheHostIsOutOfReach() throws Exception {
    try (ServerSocket listener =
        new ServerSocket(0, 1, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}))) {
      assertFails(
          "import socket\nreturn socket.create_connection(('127.0.0.1', "
              + listener.getLocalPort()
              + "), 5)",
          "ConnectionRefusedError");
      listener.setSoTimeout(1);
      assertThatThrownBy(listener::accept).isInstanceOf(SocketTimeoutException.class);
    }
  }

  @Test
  void anAnswerHasALoopbackOfItsOwn() throws Exception {
    assertHolds(
        """
        import socket
        own = socket.create_server(('127.0.0.1', 0))
        return socket.create_connection(own.getsockname())\
        """);
  }

  @Test
  void filesOfTheHostAreOutOfSight() throws Exception {
    Path file = Files.createTempFile("tasks", ".jsonl");
    try {
      file.toFile().setReadable(true, false);
      assertFails("return open(r'" + file + "')", "FileNotFoundError");
      assertHolds("return not os.path.exists(r'" + Path.of("").toAbsolutePath() + "')");
    } finally {
      Files.delete(file);
    }
  }

  @Test
  void theEnvironmentIsNotInherited() throws Exception {
    Set<String> own =
        Set.of("PATH", "HOME", "USER", "LANG", "PWD", "OLDPWD", "TERM", "HOSTNAME", "SHLVL", "_");
    List<String> names =
        System.getenv().keySet().stream()
            .filter(
                name ->
                    !own.contains(name) && !name.matches("(?i).*_proxy|PYTHON.*|OMP_.*|container"))
            .toList();
    assertThat(names).isNotEmpty();
    assertHolds("return not set(os.environ) & set(" + Json.write(names) + ")");
  }

  @Test
  void onlyItsOwnFoldersCanBeWritten() throws Exception {
    assertHolds(
        "return os.getuid() and not any(os.access(f, os.W_OK) for f in ('/', '/usr', '/dev',"
            + " '/retake'))");
  }

  @Test
  void nothingIsLeftForTheNextAnswer() throws Exception {
    String body =
        """
        import builtins
        files = ['left', '/tmp/left', '/dev/shm/left']
        clean = abs(-1) == 1 and not any(map(os.path.exists, files))
        builtins.abs = lambda n: n
        for name in files: open(name, 'w').close()
        return clean
        """;
    assertHolds(body);
    assertHolds(body);
  }

  @Test
  void memoryIsLimited() throws Exception {
    assertHolds("return b'x' * (64 << 20)");
    assertFails(
        "kept = b'x' * (400 << 20)\ntime.sleep(20)",
        "MemoryError|Used more than 128 MB|status 137");
  }

  @Test
  void memoryIsLimitedAcrossProcesses() throws Exception {
    assertFails(
        """
        for _ in range(5):
          if not os.fork():
            kept = b'x' * (90 << 20)
            time.sleep(60)
        os.wait()
        raise MemoryError('a child was killed')
        """,
        "Used more than 128 MB|MemoryError: a child was killed");
  }

  @Test
  void processesAreLimited() throws Exception {
    assertHolds(
        """
        started = []
        try:
          while len(started) < 100: started.append(subprocess.Popen(['sleep', '60']))
        except BlockingIOError:
          return 20 < len(started) < 32
        """);
  }

  @Test
  void diskIsLimited() throws Exception {
    assertHolds(
        """
        def fill(folder):
          try:
            for n in range(20):
              with open(folder + '/%d' % n, 'wb') as file: file.write(bytes(1 << 20))
          except OSError:
            return 3 <= n <= 4
        return all(map(fill, ['.', '/tmp', '/dev/shm']))
        """);
  }

  @Test
  void endlessOutputEndsPromptlyAndIsNotKept() throws Exception {
    assertThat(probe(600, "while True:\n  print('x' * 999)\n  print('y', end='', file=sys.stderr)"))
        .allSatisfy(
            feedback ->
                assertThat(feedback).contains("Printed more than 1 MB").hasSizeLessThan(800));
  }

  @Test
  void aSleeperTimesOut() throws Exception {
    assertThat(probe(0.3, "time.sleep(60)"))
        .allSatisfy(feedback -> assertThat(feedback).contains("Timed out after 0.3 s"));
  }

  @Test
  void theTimeOfShortLivedChildrenCounts() throws Exception {
    assertThat(probe(0.5, "while True: subprocess.run('true')"))
        .allSatisfy(feedback -> assertThat(feedback).contains("Timed out after 0.5 s"));
  }

  @Test
  void noProcessOutlivesATimeout() throws Exception {
    String seconds = Processes.uniqueSeconds();
    assertThat(
            probe(
                1,
                "subprocess.Popen(['sleep', '"
                    + seconds
                    + "'], start_new_session=True)\nwhile True: pass"))
        .allSatisfy(feedback -> assertThat(feedback).contains("Timed out after 1 s"));
    Processes.assertGone(seconds);
  }

  @Test
  void noProcessOutlivesAPass() throws Exception {
    String seconds = Processes.uniqueSeconds();
    assertHolds("return os.system('setsid sleep " + seconds + " &') == 0");
    Processes.assertGone(seconds);
  }

  @Test
  void cpuTimeIsLimited() throws Exception {
    Launch spin =
        Launch.of(
            List.of("sh", "-c", "(while :; do :; done) & wait $!"), new Quota(1, 64, 32, 1, 1));
    try (Scratch empty = Scratch.create()) {
      ProgramResult result = sandbox().run(spin, empty, Duration.ofSeconds(60));
      assertThat(result.ending()).isEqualTo(ProgramResult.Ending.FINISHED);
      assertThat(result.status()).as("killed by a signal").isGreaterThan(128);
    }
  }

  @Test
  void anEarlyExitIsSeenThroughAShell() throws Exception {
    Needs.that(Files.exists(Path.of("/usr/bin/python3")), "/usr/bin/python3");
    TestCommand command =
        TestCommand.of("sh", "-c", "true && python3 test.py")
            .withAnswerFile("solution.py")
            .withTestFile("test.py");
    Check check = CodeChecks.command(command).withSandbox(sandbox());
    Task task = TASK.with("test", "import solution");

    assertThat(check.check(Attempt.of(task, "x = 1"))).isEqualTo(CheckResult.pass());
    assertThat(check.check(Attempt.of(task, "exit(0)")).feedback()).startsWith("The answer exited");
  }

  @Test
  void javaIsConfinedToo() throws Exception {
    Path file = Files.createTempFile("tasks", ".jsonl");
    try (ServerSocket listener =
        new ServerSocket(0, 1, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}))) {
      Task task =
          TASK.with(
              "test",
              """
              Expect.equal("state", 1, () -> ++Solution.calls);
              Expect.equal("own file", true, () -> new java.io.File("/tmp/left").createNewFile());
              Expect.equal("host file", false, () -> new java.io.File("%s").exists());
              Expect.thrown("network", java.net.ConnectException.class, () -> new java.net.Socket("127.0.0.1", %d));
              Expect.thrown("memory", OutOfMemoryError.class, () -> new byte[200 << 20]);
              """
                  .formatted(file, listener.getLocalPort()));
      Check java =
          CodeChecks.javaTests().withSandbox(sandbox()).withMemoryMb(128).withProcesses(32);
      for (int i = 0; i < 2; i++) {
        assertThat(java.check(Attempt.of(task, "class Solution { static int calls; }")))
            .isEqualTo(CheckResult.pass());
      }
    } finally {
      Files.delete(file);
    }
  }
}
