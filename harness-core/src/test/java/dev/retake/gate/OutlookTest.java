package dev.retake.gate;

import static dev.retake.gate.Canaries.SOLVES_ALL;
import static dev.retake.gate.Canaries.costing;
import static dev.retake.gate.Canaries.experiment;
import static dev.retake.gate.Canaries.gate;
import static dev.retake.gate.Canaries.solving;
import static dev.retake.gate.Canaries.tasks;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.agent.Agent;
import dev.retake.cost.Price;
import dev.retake.experiment.Experiment;
import dev.retake.model.Model;
import dev.retake.task.Task;
import dev.retake.trial.Arm;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutlookTest {
  private final List<Task> tasks = tasks(50);
  @TempDir Path folder;

  @Test
  void comparisonSaysWhatItCanDetect() {
    Experiment experiment = experiment(tasks, SOLVES_ALL).epochs(2).build();

    assertThat(Outlook.assumed().ofComparison(experiment, 0.1))
        .contains(
            "Comparison of 3 arms over 2 epochs, on 50 tasks, with noise 0.120 (assumed)",
            "Detects a difference of 17 points",
            "10 points need 122 tasks at 2 epochs, or 44 at 8.")
        .doesNotContain("measured cost");
    assertThat(Outlook.assumed().ofComparison(experiment(tasks(2), SOLVES_ALL).build(), 1))
        .contains("Too few tasks");
    assertThatThrownBy(() -> Outlook.assumed().ofComparison(experiment, 0))
        .hasMessageContaining("above 0 and at most 1");
  }

  @Test
  void pilotGivesItsNoiseAndCost() {
    Agent agent = costing("0.01", solving((task, epoch) -> task >= 10 || epoch == 1));
    Experiment pilot = experiment(tasks, agent).arms(Arm.SINGLE).epochs(2).build();

    assertThat(Outlook.fromPilot(pilot.run(folder)).ofComparison(pilot, 0.1))
        .contains("noise 0.100 (from the pilot)", "At the measured cost, about $1.00");
  }

  @Test
  void gatesOwnTrialsGiveNoNoise() {
    Gate gate = gate(tasks, SOLVES_ALL).candidates(100).build();
    gate.record(folder.resolve("baseline"));
    GateResult result = gate.judge(folder.resolve("baseline"), folder.resolve("out"));

    assertThat(result.report().evidence().passes()).hasSizeGreaterThan(1);
    assertThat(Outlook.fromPilot(result.results()).ofGate(gate)).contains("(assumed)");
  }

  @Test
  void gateIsBoundedByItsPassesItsBarAndItsReruns() {
    Gate gate =
        gate(tasks, SOLVES_ALL).passes(2).perTask(new TaskBar(8, 10)).baselineEpochs(9).build();

    assertThat(Outlook.assumed().ofGate(gate))
        .contains(
            "No candidate takes more than 700 trials (cost unknown).",
            "The budget of 100 trials is too small",
            "takes a PASS to at least 400 trials",
            "Recording the baseline takes about 450 trials",
            "passes at most 5% of the time",
            "blocked at most 5% of the time");
  }

  @Test
  void moreCandidatesCallForADeeperBaseline() {
    assertThat(Outlook.assumed().ofGate(gate(tasks, SOLVES_ALL).build()))
        .contains("baseline takes about 900 trials")
        .doesNotContain("too small");
    assertThat(Outlook.assumed().ofGate(gate(tasks, SOLVES_ALL).candidates(100).build()))
        .contains("baseline takes about 1,200 trials");
  }

  @Test
  void baselineGivesItsNoiseCostAndReach() {
    Agent agent = costing("0.01", solving((task, epoch) -> task >= 7 || epoch % 2 == 0));
    Gate gate = gate(tasks, agent).baselineEpochs(8).build();
    gate.record(folder);
    Outlook outlook = Outlook.fromBaseline(folder);

    assertThat(outlook.ofGate(gate))
        .contains(
            "noise 0.040 (from the baseline)",
            "more than 800 trials ($8.00 at the measured cost)",
            "lasts for 4 passes",
            "as it did for 43 tasks");
    assertThat(outlook.ofGate(gate(tasks(51), agent).build()))
        .contains("stale: task \"t50\" was added");
  }

  @Test
  void unmeasuredCostIsBoundedByTheForecast() {
    Agent model =
        Model.named("far")
            .baseUrl("http://127.0.0.1:1/v1")
            .price(Price.of(0, 100))
            .maxTokens(100)
            .build();

    assertThat(Outlook.assumed().ofGate(gate(tasks, model).build()))
        .contains("more than 800 trials (at most $8.00)");
  }
}
