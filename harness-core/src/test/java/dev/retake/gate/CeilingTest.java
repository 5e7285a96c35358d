package dev.retake.gate;

import static dev.retake.gate.Canaries.SOLVES_ALL;
import static dev.retake.gate.Canaries.costing;
import static dev.retake.gate.Canaries.gate;
import static dev.retake.gate.Canaries.solving;
import static dev.retake.gate.Canaries.tasks;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.gate.Canaries.Versioned;
import dev.retake.report.GateReport.Verdict;
import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A candidate's cost, rounds and latency, held to the baseline's. */
class CeilingTest extends AfterABaseline {

  @ParameterizedTest
  @CsvSource({
    "0.012, PASS, smaller than the margin",
    "0.0121, BLOCK, $0.0121 against the baseline's $0.01",
    ", INCONCLUSIVE, candidate's cost is unknown"
  })
  void costCeilingComparesMeansAndUnknownPassesNone(String usd, Verdict expected, String reason) {
    gate(tasks, costing("0.01", SOLVES_ALL)).build().record(baseline);

    GateResult result =
        gate(tasks, usd == null ? SOLVES_ALL : costing(usd, SOLVES_ALL))
            .ceiling(Ceiling.COST, 1.2)
            .build()
            .judge(baseline, out);

    assertThat(result.verdict()).isEqualTo(expected);
    assertThat(result.reasons()).singleElement().asString().contains(reason);
  }

  @Test
  void costCeilingOverABaselineOfUnknownCostIsRefusedBeforeAnyCall() {
    var agent = new Versioned("1", costing("0", SOLVES_ALL));

    assertThatThrownBy(
            () -> gate(tasks, agent).ceiling(Ceiling.COST, 2).build().judge(baseline, out))
        .hasMessageContaining("baseline's cost is unknown");
    assertThat(agent.requests).isEmpty();
  }

  @Test
  void roundsAndLatencyHaveCeilings() {
    Agent secondTry = request -> Answer.of(request.round() == 2 ? "yes" : "no");
    GateResult result =
        gate(tasks, secondTry)
            .arm("retry")
            .ceiling(Ceiling.ROUNDS, 1.5)
            .build()
            .judge(baseline, out);

    assertThat(result.verdict()).isEqualTo(Verdict.BLOCK);
    assertThat(result.toString())
        .contains("arm \"retry\"", "rounds per trial: 2.00 against the baseline's 1.00");
    List<Effort> before = List.of(new Effort(8, 8, 800, null));
    assertThat(Ceiling.LATENCY.check(2, List.of(new Effort(1, 1, 200, null)), before)).isEmpty();
    assertThat(
            Ceiling.LATENCY
                .check(2, List.of(new Effort(1, 1, 210, null)), before)
                .orElseThrow()
                .text())
        .contains("210 ms against the baseline's 100 ms");
  }

  @Test
  void rerunsOfAFailureDoNotCountTowardsACeiling() {
    gate(tasks, costing("0.01", SOLVES_ALL)).build().record(baseline);
    Agent slipsOnce = solving((task, epoch) -> task != 7 || epoch != 1);
    Agent dearReruns =
        request ->
            costing(request.epoch() > Epochs.MOST_PASSES ? "100" : "0.01", slipsOnce)
                .answer(request);

    assertThat(
            gate(tasks, dearReruns).ceiling(Ceiling.COST, 1).build().judge(baseline, out).passed())
        .isTrue();
  }

  @Test
  void effortAddsUp() {
    assertThat(new Effort(1, 2, 30, BigDecimal.ONE).plus(new Effort(1, 3, 40, BigDecimal.ONE)))
        .isEqualTo(new Effort(2, 5, 70, BigDecimal.valueOf(2)));
  }
}
