package dev.retake.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.retake.experiment.Experiment;
import dev.retake.experiment.Run;
import dev.retake.input.BadInputException;
import dev.retake.input.Fields;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GateReportTest {
  @TempDir Path folder;

  @Test
  void gateVerdictIsShownAgainFromItsFolder() throws IOException {
    Runs.gateTrials(folder, 2).withGate(Runs.block());
    Results again = Results.read(folder);
    again.writeReports(folder);

    assertThat(again.gate()).contains(Runs.block());
    assertThat(again.conclusion()).isEqualTo("BLOCK (arm single): The candidate broke a task.");
    assertThat(again.toString()).contains("8/10", "Broken: t0.", "Open t0").doesNotContain("%");
    assertThat(again.markdown())
        .startsWith("## Retake: BLOCK")
        .contains("| t0 | 8/8 | 0/2 |")
        .doesNotContain("%", "missed the mark");
    JsonNode summary = new ObjectMapper().readTree(folder.resolve("summary.json").toFile());
    assertThat(summary.at("/gate/verdict").asText()).isEqualTo("BLOCK");
    assertThat(summary.at("/gate/candidateTrials").asInt()).isEqualTo(10);
    assertThat(summary.at("/gate/brokenTasks")).hasToString("[\"t0\"]");
    assertThat(summary.at("/arms/single/successRate").isNull()).isTrue();
  }

  @Test
  void verdictIsNotShownOnceTheGateHasPlayedOn() {
    Runs.gateTrials(folder, 2).withGate(Runs.block());
    Runs.gateTrials(folder, 3);

    assertThat(Results.read(folder).gate()).isEmpty();
    assertThat(Results.read(folder).toString()).contains("12/15", "No verdict").doesNotContain("%");
  }

  @Test
  void gateThatWasStoppedBetweenTrialsIsIncomplete() {
    var stopped =
        new GateReport(
            GateReport.Verdict.INCONCLUSIVE,
            "single",
            "The budget ran out.",
            Runs.block().evidence(),
            List.of(),
            List.of(),
            List.of(),
            5,
            "",
            false);
    Runs.gateTrials(folder, 1).withGate(stopped).writeSummary(folder);

    assertThat(Results.read(folder).complete()).isFalse();
    assertThat(Fields.read(folder.resolve("summary.json")).flag("complete")).isFalse();
  }

  @Test
  void damagedVerdictIsNamed() throws IOException {
    Runs.gateTrials(folder, 1);
    Files.writeString(folder.resolve("gate-report.json"), "{\"format\": 1, \"gate\": {}}");

    assertThatThrownBy(() -> Results.read(folder))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("gate-report.json: it is damaged");
  }

  @Test
  void openEndedRunClaimsNoCountOfEpochs() throws IOException {
    Experiment experiment = Runs.once(Runs.tasks(5, "canary"), request -> true).build();
    try (Run run = experiment.openEnded(folder, 2, Map.of(), List.of())) {
      run.play(experiment.tasks(), List.of("single"), 5001, 5002);
      run.results().writeReports(folder);
    }

    JsonNode summary = new ObjectMapper().readTree(folder.resolve("summary.json").toFile());
    assertThat(summary.at("/arms/single/epochs").isNull()).isTrue();
    assertThat(folder.resolve("report.html")).content(UTF_8).contains("5 tasks · 10 scored trials");
  }
}
