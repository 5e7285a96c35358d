package dev.retake.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.retake.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutcomeFilesTest {
  @TempDir Path folder;

  private static Path recorded(String name) {
    return Needs.shared("data/runs/" + name + ".outcomes.jsonl");
  }

  private static void assertArm(
      JsonNode arm, int solved, int rounds, int repaired, int failedWithNext) {
    assertThat(arm.get("solved").asInt()).isEqualTo(solved);
    assertThat(arm.get("meanRoundsToPass").asDouble())
        .isCloseTo(rounds / (double) solved, within(1e-12));
    assertThat(arm.get("improvementEfficiency").asDouble())
        .isCloseTo(repaired / (double) failedWithNext, within(1e-12));
    assertThat(arm.get("costUsd").isNull()).isTrue();
  }

  @Test
  void alfworldGivesItsPublishedFiguresAndSaysThatLimitsDiffer() throws IOException {
    Invocation report = Invocation.of("report", recorded("alfworld"), "--out", folder);

    assertArm(Invocation.summary(folder).at("/arms/base"), 101, 133, 17, 230);
    assertArm(Invocation.summary(folder).at("/arms/reflexion"), 134, 334, 50, 200);
    assertThat(report.out()).contains("different round limits: base 7, reflexion 15", "--rounds 7");
  }

  @Test
  void roundsCanBeCapped() throws IOException {
    Invocation report =
        Invocation.of("report", recorded("alfworld"), "--rounds", 7, "--out", folder);

    JsonNode summary = Invocation.summary(folder);
    assertArm(summary.at("/arms/reflexion"), 123, 215, 39, 158);
    assertThat(summary.at("/comparisons/0/gained").asInt()).isEqualTo(23);
    assertThat(summary.at("/comparisons/0/lost").asInt()).isEqualTo(1);
    assertThat(report.out()).doesNotContain("different round limits");
  }

  @Test
  void unrelatedFilesAreNeverPooled() throws IOException {
    Invocation report =
        Invocation.of(
            "report",
            recorded("alfworld"),
            recorded("hotpotqa-react"),
            recorded("tau-bench-airline-gpt4o"),
            "--out",
            folder);

    JsonNode summary = Invocation.summary(folder);
    assertArm(summary.get("arms").get("alfworld/base"), 101, 133, 17, 230);
    assertArm(summary.get("arms").get("hotpotqa-react/reflexion"), 53, 95, 21, 324);
    assertThat(summary.get("comparisons")).hasSize(2);
    assertThat(report.out())
        .containsPattern("pass\\^k +0.420 +0.273 +0.220 +0.200")
        .containsPattern("pass@k +0.420 +0.567 +0.660 +0.720");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "{'task':'a','round':1,'passed':true}|:2: round 1 of a [x, epoch 1] is already on line 1",
        "{'task':'a','round':3,'passed':true}|:2: a [x, epoch 1] has round 3 but no round 2",
        "{'task':'b','epoch':0,'passed':true}|:2: epoch counts from 1",
        "{'task':'b','passed':'maybe'}|must be true or false",
      })
  void aDoubtfulOutcomeIsRefusedAtItsLine(String second, String message) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("x.jsonl"),
            ("{'task':'a','passed':false}\n" + second).replace('\'', '"'));

    Invocation report = Invocation.of("report", file);

    assertThat(report.exit()).isEqualTo(2);
    assertThat(report.err()).contains(message);
  }
}
