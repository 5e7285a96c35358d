package dev.retake.benchmarks.gate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.retake.agent.Answer;
import dev.retake.check.Checks;
import dev.retake.experiment.Experiment;
import dev.retake.gate.BaselineResult;
import dev.retake.gate.Criteria;
import dev.retake.gate.Gate;
import dev.retake.gate.ProcedureResult;
import dev.retake.input.Fields;
import dev.retake.report.GateReport;
import dev.retake.task.Task;
import dev.retake.task.Tasks;
import dev.retake.testing.Needs;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GateCalibrationTest {
  private static final int GATES = 2_000;
  private final Scenarios typical = Scenarios.of(Population.TYPICAL, 50);

  @Test
  void unchangedAgentPassesCheaplyAndIsRarelyBlocked() {
    Scenario.Rates rates = typical.unchanged().gated(GATES);

    assertThat(rates.blocked()).isLessThanOrEqualTo(0.05);
    assertThat(rates.passed()).isGreaterThanOrEqualTo(0.92);
    assertThat(rates.trials()).isLessThanOrEqualTo(180);
  }

  @Test
  void dropOfTheMarginRarelyPasses() {
    assertThat(typical.tenWorse().gated(GATES).passed()).isLessThanOrEqualTo(0.05);
  }

  @Test
  void oneBrokenTaskIsNamed() {
    assertThat(typical.oneBroken().gated(GATES).named()).isGreaterThanOrEqualTo(0.97);
  }

  @Test
  void declaringTheCandidatesKeepsAllOfThemFromPassing() {
    assertThat(typical.tenWorse().anyPasses(10, 1, 500)).isGreaterThan(0.05);
    assertThat(typical.tenWorse().anyPasses(10, 10, 500)).isLessThanOrEqualTo(0.05);
  }

  @Test
  void usualRulesCryWolfOrMissTheDrop() {
    assertThat(typical.unchanged().blockedBy(UsualRule.ANY_DROP, GATES)).isBetween(0.40, 0.49);
    assertThat(typical.tenWorse().blockedBy(UsualRule.LARGE_DROP, GATES)).isBetween(0.39, 0.49);
    assertThat(typical.tenWorse().blockedBy(UsualRule.SIGNIFICANT_DROP, GATES))
        .isBetween(0.15, 0.24);
  }

  @Test
  void tablesShowWhatADeterministicAgentMustGive() {
    assertThat(GateCalibration.tables(5))
        .contains(
            "| Deterministic | 100.0 / 0.0 / 50 | 0.0 / 100.0 / 70 | 0.0 / 100.0 / 90 | 0.0 / 100.0"
                + " / 54 | 400 |");
  }

  @Test
  void populationsMatchTheReferenceValues() {
    List<Fields> cases =
        Fields.read(Needs.shared("statistics-vectors.json")).sections("scenarios", "");
    assertThat(cases).isNotEmpty();
    for (Fields each : cases) {
      Population population = Population.valueOf(each.text("population").toUpperCase(Locale.ROOT));
      double[] expected = each.texts("p").stream().mapToDouble(Double::parseDouble).toArray();

      assertThat(population.probabilities(expected.length)).containsExactly(expected, within(1e-9));
      assertThat(population.dropped(expected.length, 10))
          .containsExactly(
              Population.shifted(expected, each.number("logitOffsetForMinus10", 0)), within(1e-9));
    }
  }

  @Test
  void engineDecidesAsTheSimulationDoesOnTheSameOutcomes(@TempDir Path folder) {
    int size = 20;
    double[] before = Population.TYPICAL.probabilities(size);
    List<double[]> changes =
        List.of(
            before,
            Population.TYPICAL.dropped(size, 5),
            Population.TYPICAL.dropped(size, 10),
            Population.TYPICAL.withOneBroken(size));
    Set<ProcedureResult.Ending> endings = new HashSet<>();
    for (int seed = 0; seed < 3; seed++) {
      SimulatedAgent baseline = SimulatedAgent.of(before, seed);
      Path stored = folder.resolve("baseline" + seed);
      // The baseline's epochs count from 10,001.
      BaselineResult recorded = gate(size, baseline, 10_001).record(stored);
      for (int i = 0; i < 12; i++) {
        SimulatedAgent candidate = SimulatedAgent.of(changes.get(i % 4), 100L * (seed + 1) + i);
        var simulation = new SimulatedGate(Criteria.DEFAULT, size, baseline, candidate);
        ProcedureResult expected = simulation.decide();

        GateReport real =
            gate(size, candidate, 0).judge(stored, folder.resolve(seed + "-" + i)).report();

        assertThat(recorded.trials()).isEqualTo(simulation.baselineTrials());
        assertThat(real.verdict()).isEqualTo(expected.verdict());
        assertThat(real.candidateTrials()).isEqualTo(simulation.candidateTrials());
        assertThat(real.brokenTasks())
            .isEqualTo(expected.broken().stream().map(String::valueOf).toList());
        assertThat(real.evidence().passes())
            .isEqualTo(
                expected.evidence().stream()
                    .map(bets -> new GateReport.Pass(bets.forPass(), bets.forBlock()))
                    .toList());
        endings.add(expected.ending());
      }
    }
    assertThat(endings)
        .contains(
            ProcedureResult.Ending.WITHIN_MARGIN,
            ProcedureResult.Ending.WORSE,
            ProcedureResult.Ending.TASKS_FAILED,
            ProcedureResult.Ending.OUT_OF_BASELINE);
  }

  private static Gate gate(int size, SimulatedAgent agent, int firstEpoch) {
    return Gate.builder(
            Experiment.builder()
                .tasks(
                    Tasks.generate(
                        size, task -> Task.of(String.valueOf(task), "Task " + task, "true")))
                .agent(
                    request ->
                        Answer.of(
                            String.valueOf(
                                agent.solves(
                                    Integer.parseInt(request.task()),
                                    request.epoch() - firstEpoch))))
                .check(Checks.exact())
                .build())
        .build();
  }
}
