package dev.retake.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.testing.Needs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class TerminalTest {
  private static final String ON_A_TERMINAL = "import pty, sys; pty.spawn(sys.argv[1:])";

  @TempDir Path folder;

  @Test
  void theLiveLineStaysOutOfALogOfStandardError() throws Exception {
    Files.writeString(folder.resolve("tasks.csv"), "id,input,expected\na,1+1,2");
    Files.writeString(
        folder.resolve("experiment.yaml"),
        "{tasks: tasks.csv, check: exact, arms: [single], agent: {command: [sh, -c, 'sleep 2; echo"
            + " 2']}}");
    List<String> command =
        new ArrayList<>(List.of(Needs.program("python3").toString(), "-c", ON_A_TERMINAL));
    command.addAll(List.of(Needs.program("sh").toString(), "-c", "exec \"$@\" 2>log", "sh"));
    command.addAll(Invocation.process("run", "experiment.yaml", "--out", "out"));
    var start = new ProcessBuilder(command).directory(folder.toFile());
    start.environment().remove("CI");
    start.environment().put("TERM", "xterm");

    String terminal = new String(start.start().getInputStream().readAllBytes(), UTF_8);

    assertThat(terminal).contains("1/1");
    assertThat(folder.resolve("log")).content().doesNotContain("\033");
  }
}
