package dev.retake.check.code;

import static dev.retake.check.code.PythonTestsTest.HALF;
import static dev.retake.check.code.PythonTestsTest.PROSE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.retake.check.Attempt;
import dev.retake.check.Check;
import dev.retake.check.CheckResult;
import dev.retake.sandbox.Host;
import dev.retake.sandbox.Sandbox;
import dev.retake.sandbox.Scratch;
import dev.retake.task.Task;
import dev.retake.testing.Needs;
import dev.retake.testing.Sandboxes;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

/** What counts against an answer's time limit. */
class WhoseTimeTest {
  @Test
  void slowStartUpIsNotTheAnswersTime() throws Exception {
    try (Scratch folder = Scratch.create()) {
      String script =
          "import sys, venv, glob; venv.create(sys.argv[1], symlinks=True);"
              + " open(glob.glob(sys.argv[1] + '/lib/*/site-packages')[0] + '/slow.pth',"
              + " 'w').write('import sys, time; time.sleep(2 * (not sys.flags.isolated))')";
      assertThat(
              Host.ask(Needs.program("python3").toString(), "-c", script, folder.path().toString())
                  .status())
          .isZero();
      Check check =
          CodeChecks.pythonTests(folder.path() + "/bin/python")
              .withSandbox(Sandboxes.bubblewrap())
              .withSeconds(1);
      assertThat(check.check(Attempt.of(HALF, "return n // 2"))).isEqualTo(CheckResult.pass());
    }
  }

  @Test
  void waitingForAProcessorIsNotTheAnswersTime() throws Exception {
    assumeTrue(
        Files.exists(Path.of("/proc/self/schedstat")),
        "Only Linux tells how long a process waited");
    // Unisolated, the answer shares its scheduling group with the threads that crowd it out.
    Check check = Runtimes.python(Sandbox.none()).withSeconds(0.5);
    Task task =
        PROSE.with(
            "test",
            "import time\nend = time.process_time() + 0.2\nwhile time.process_time() < end: pass");
    check.validate(task);
    AtomicBoolean busy = new AtomicBoolean(true);
    try {
      for (int i = 0; i < 8 * Runtime.getRuntime().availableProcessors(); i++) {
        new Thread(
                () -> {
                  while (busy.get()) {
                    Thread.onSpinWait();
                  }
                })
            .start();
      }
      assertThat(check.check(Attempt.of(task, ""))).isEqualTo(CheckResult.pass());
    } finally {
      busy.set(false);
    }
  }
}
