package dev.retake.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.check.Checks;
import dev.retake.experiment.Experiment;
import dev.retake.report.Results;
import dev.retake.task.Task;
import dev.retake.task.Tasks;
import dev.retake.testing.Needs;
import dev.retake.trial.Arm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A terminal's Ctrl-C and a cancelled build signal every process of a run, commands included. */
@Timeout(180)
class SignalTest {
  @TempDir Path folder;

  private static Experiment experiment(Path folder) {
    return Experiment.builder()
        .tasks(Tasks.of(List.of(Task.of("sum", "2+2?", 4))))
        .agent(Agents.command("sh", folder.resolve("agent.sh").toString(), folder.toString()))
        .check(Checks.exact())
        .arms(Arm.SINGLE)
        .pacing(pacing -> pacing.withRetries(0))
        .build();
  }

  /** Plays the experiment, and outlives a signal until the trial is journalled. */
  static final class Main {
    public static void main(String[] args) {
      var ended = new CompletableFuture<Void>();
      Runtime.getRuntime().addShutdownHook(new Thread(ended::join));
      Agents.letCommandsFinish(Boolean.parseBoolean(args[1]));
      try {
        experiment(Path.of(args[0])).run(Path.of(args[0], "out"));
      } finally {
        ended.complete(null);
      }
    }
  }

  // SIGTERM stands for both signals, since a build in the background inherits SIGINT ignored.
  @ParameterizedTest
  @CsvSource({
    "'echo Aborted >&2; exit 1', true",
    "'echo half an answer; exit 0', true",
    "'', false"
  })
  void aCommandThatWasStoppedWithTheRunIsNotScoredAndIsAskedAgain(
      String onSignal, boolean wholeGroup) throws Exception {
    Needs.program("sleep");
    Files.writeString(
        folder.resolve("agent.sh"),
        """
        if [ -e "$1/begun" ]; then echo 4; exit; fi
        trap '%s' TERM
        : > "$1/begun"
        while :; do sleep 0.1; done
        """
            .formatted(onSignal));
    Process run = startInItsOwnGroup(wholeGroup);
    try {
      while (!Files.exists(folder.resolve("begun")) && run.isAlive()) {
        Thread.sleep(20);
      }
      String kill = "kill -TERM " + (wholeGroup ? "-" : "") + run.pid();
      assertThat(new ProcessBuilder("sh", "-c", kill).start().waitFor()).isZero();
      run.waitFor();
    } finally {
      run.descendants().forEach(ProcessHandle::destroyForcibly);
      run.destroyForcibly();
    }

    Path out = folder.resolve("out");
    assertThat(Results.read(out).trial("sum", "single", 1).error())
        .hasValue("`sh %1$s/agent.sh %1$s` was stopped along with the run.".formatted(folder));
    assertThat(experiment(folder).run(out).summary().arm("single").solved()).isOne();
  }

  private Process startInItsOwnGroup(boolean commandsMayFinish) throws IOException {
    return new ProcessBuilder(
            Needs.program("setsid").toString(),
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-cp",
            System.getProperty("java.class.path"),
            Main.class.getName(),
            folder.toString(),
            String.valueOf(commandsMayFinish))
        .redirectErrorStream(true)
        .redirectOutput(folder.resolve("run.log").toFile())
        .start();
  }
}
