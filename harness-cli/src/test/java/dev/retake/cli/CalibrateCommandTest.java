package dev.retake.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.testing.MockReply;
import dev.retake.testing.MockServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CalibrateCommandTest {
  private static final String MET =
      "{\"reasoning\":\"Polite.\",\"verdicts\":[{\"criterion\":1,\"met\":true}]}";

  @TempDir Path folder;

  private Invocation calibrate(String judgeReply, String... options) throws IOException {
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
      return Invocation.of(
          Stream.concat(Stream.of("calibrate", experiment, labels), Stream.of(options)).toArray());
    }
  }

  @Test
  void showsThatAJudgeWhichPassesEverythingIsNoBetterThanChance() throws IOException {
    Invocation calibration = calibrate(MET);

    assertThat(calibration.exit()).isEqualTo(Exit.DONE);
    assertThat(calibration.out())
        .contains(
            "Agreement: 1 of 2 (50.0%). Cohen's kappa: 0.000.",
            "answer: Go away", "reason: Polite.");
  }

  @Test
  void unreadableVerdictsLeaveItIncomplete() throws IOException {
    Invocation calibration = calibrate("Seems fine to me.");

    assertThat(calibration.exit()).isEqualTo(Exit.INCOMPLETE);
    assertThat(calibration.out()).contains("Errors: 2.", "Calls: 4.");
  }

  @Test
  void aMissingFinalCheckIsBadInput() throws IOException {
    Invocation calibration = calibrate(MET, "--final");

    assertThat(calibration.exit()).isEqualTo(Exit.BAD_INPUT);
    assertThat(calibration.err()).contains("e.yaml:1: \"finalCheck.type\" is missing");
  }
}
