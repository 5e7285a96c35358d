package dev.retake.evolve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.input.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConfigTest extends InWorkshop {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "treshold: 3|5|thresholds",
        "limits: {bullet: 3}|5|bullets",
        "limits: {bullets: 0}|5|at least 1, but was 0",
        "limits: {costUsd: 0}|5|above 0",
        "limits: {hoursApart: soon}|5|a number",
        "thresholds: {notes: 4, block: 2}|5|at least 4",
        "gain: {metric: speed}|4|speed",
        "arm: reflct|5|reflect",
        "zones: {evolvable: ['../x']}|2|inside the harness's folder",
        "zones: {frozen: ['{a']}|2|not a glob",
        "surfaces: {instructions: AGENTS.md, notes: ./AGENTS.md}|1|named twice",
        "surfaces: {parameters: {file: p.yaml, schema: {t: {min: 2, max: 1}}}}|1|min must not be"
            + " above max",
        "surfaces: {parameters: {file: p.yaml, schema: {t: {min: 0, max: 1}}}}|1|tuning",
        "state: .|5|a folder of its own",
        "baseline: absent|5|there is no file",
        "embeddings: {name: e, baseUrl: nowhere}|5|must be an address"
      })
  void aMistakeIsReportedAtItsLine(String setting, int line, String hint) {
    shop.configure(setting);

    assertThatThrownBy(shop::harness)
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("harness.yaml:" + line + ":")
        .hasMessageContaining(hint);
  }

  @Test
  void theExperimentsOwnInstructionsStayUnlessTheyAreASurface() {
    shop.experiment = builder -> builder.instructions("You sell kettles.");
    assertThat(shop.harness().instructions()).isEqualTo("You sell kettles.\n\n" + Workshop.AGENTS);

    shop.experiment = builder -> builder.instructions(Workshop.AGENTS);
    assertThat(shop.harness().instructions()).isEqualTo(Workshop.AGENTS);
  }
}
