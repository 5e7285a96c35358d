package dev.retake.journal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.retake.input.BadInputException;
import dev.retake.report.Results;
import dev.retake.stats.ArmSummary;
import dev.retake.stats.Summary;
import dev.retake.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InspectLogTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "popularity-cancelled.json",
        "log_streaming.eval",
        "log_formats.json",
        "log_formats.eval"
      })
  void realLogGivesInspectsAccuracyAndTokens(String name) throws IOException {
    JsonNode expected =
        new ObjectMapper().readTree(Needs.shared("data/expected/inspect.json").toFile()).get(name);
    Results results = Results.read(Needs.shared("data/runs/inspect/" + name));
    ArmSummary arm = results.summary().arm(expected.get("model").asText());

    assertThat(arm.successRate().value())
        .isCloseTo(expected.get("accuracy").asDouble(), within(1e-12));
    assertThat(arm.bill().total().tokens().total())
        .isEqualTo(expected.get("logged_usage").get(arm.name()).get("total_tokens").asLong());
    assertThat(arm.complete()).isTrue();
    for (JsonNode sample : expected.get("id_epoch_score")) {
      assertThat(results.trial(sample.get(0).asText(), arm.name(), sample.get(1).asInt()).solved())
          .isEqualTo(sample.get(2).asText().equals("C"));
    }
  }

  @Test
  void folderOfLogsGivesARunForEach() {
    assertThat(Results.read(Needs.shared("data/runs/inspect")).runs()).hasSize(4);
  }

  private Path log(String model, String... samples) throws IOException {
    return Files.writeString(
        folder.resolve(model + ".json"),
        """
        {"samples": [%s], "status": "success", "stats": {"stderr": NaN},
         "eval": {"model": "%s", "dataset": {"sample_ids": [1, 2, 3]}}}\
        """
            .formatted(String.join(",", samples), model));
  }

  private static String sample(int id, String input, String score) {
    return "{\"id\": %d, \"epoch\": 1, \"input\": \"%s\", \"scores\": {\"match\": {\"value\": %s}}}"
        .formatted(id, input, score);
  }

  @Test
  void failedAndMissingSamplesAreNeverScored() throws IOException {
    Summary summary =
        Results.read(
                log(
                    "m",
                    sample(1, "q", "true"),
                    "{\"id\": 2, \"error\": {\"message\": \"rate limit\"}}"))
            .summary();

    assertThat(summary.arm("m"))
        .extracting(ArmSummary::trials, ArmSummary::solved, ArmSummary::errors, ArmSummary::missing)
        .containsExactly(1L, 1L, 1L, 1L);
    assertThat(summary.arm("m").bill().total().tokens()).isNull();
  }

  @Test
  void partialCreditIsUnsolvedAndSaidSo() throws IOException {
    assertThat(
            Results.read(
                    log("m", sample(1, "q", "\"P\""), sample(2, "q", "0.9"), sample(3, "q", "1.0")))
                .toString())
        .contains("1/3", "partial credit (2)");
  }

  @Test
  void equalIdsOfOtherQuestionsAreNotPaired() throws IOException {
    Path first = log("a", sample(1, "q", "1"));

    assertThat(Results.read(first, log("b", sample(1, "q", "0"))).summary().comparisons())
        .hasSize(1);
    assertThat(Results.read(first, log("c", sample(1, "other", "0"))).summary().comparisons())
        .isEmpty();
  }

  @Test
  void unusableLogsSayWhatIsWrong() throws IOException {
    Map<Path, String> problems =
        Map.of(
            log("rated", sample(1, "q", "7")),
                "sample 1 has the score 7 from \"match\", which is no verdict",
            log("empty"), "holds no samples",
            Files.writeString(folder.resolve("cut.json"), "{\"eval\": {}, \"samples\": [{\"id\""),
                "this Inspect log can't be read",
            Files.writeString(folder.resolve("text.eval"), "no zip"), "inspect log convert");

    problems.forEach(
        (file, problem) ->
            assertThatThrownBy(() -> Results.read(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(file.toString())
                .hasMessageContaining(problem));
  }
}
