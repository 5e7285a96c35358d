package dev.retake.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.testing.MockReply;
import dev.retake.testing.MockServer;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CalibrateCommandTest {
  private static final String MET =
      "{\"reasoning\":\"Polite.\",\"verdicts\":[{\"criterion\":1,\"met\":true}]}";

  @TempDir Path folder;
  private final StringWriter output = new StringWriter();

  private int calibrate(String judgeReply, String... options) throws IOException {
    try (MockServer server = MockServer.answering(call -> MockReply.text(judgeReply))) {
      Files.writeString(folder.resolve("t.csv"), "id,input\nhi,Greet me.");
      Path labels =
          Files.writeString(
              folder.resolve("l.csv"), "task,answer,passed\nhi,Good day,yes\nhi,Go away,no");
      String yaml =
          """
          tasks: t.csv
          check: {type: judge, criteria: [It is polite.], model: {name: m, baseUrl: "%s"}}
          """;
      Path experiment =
          Files.writeString(folder.resolve("e.yaml"), yaml.formatted(server.baseUrl()));
      Stream<String> words = Stream.of("calibrate", experiment.toString(), labels.toString());
      PrintWriter console = new PrintWriter(output, true);
      return Retake.commandLine()
          .setOut(console)
          .setErr(console)
          .execute(Stream.concat(words, Stream.of(options)).toArray(String[]::new));
    }
  }

  @Test
  void showsThatAJudgeWhichPassesEverythingIsNoBetterThanChance() throws IOException {
    assertThat(calibrate(MET)).isEqualTo(Exit.DONE);
    assertThat(output.toString())
        .contains(
            "Agreement: 1 of 2 (50.0%). Cohen's kappa: 0.000.",
            "answer: Go away", "reason: Polite.");
  }

  @Test
  void unreadableVerdictsLeaveItIncomplete() throws IOException {
    assertThat(calibrate("Seems fine to me.")).isEqualTo(Exit.INCOMPLETE);
    assertThat(output.toString()).contains("Errors: 2.", "Calls: 4.");
  }

  @Test
  void aMissingFinalCheckIsBadInput() throws IOException {
    assertThat(calibrate(MET, "--final")).isEqualTo(Exit.BAD_INPUT);
    assertThat(output.toString()).contains("e.yaml:1: \"finalCheck.type\" is missing");
  }
}
