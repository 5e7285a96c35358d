package dev.retake.gate;

import static dev.retake.gate.Canaries.SOLVES_ALL;
import static dev.retake.gate.Canaries.gate;

import dev.retake.agent.Agent;
import dev.retake.task.Task;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Fifty canaries, and the stored baseline of an agent that solves them all. */
abstract class AfterABaseline {
  final List<Task> tasks = Canaries.tasks(50);
  @TempDir Path folder;
  Path baseline;
  Path out;

  @BeforeEach
  void recordABaseline() {
    baseline = folder.resolve("baseline");
    out = folder.resolve("out");
    gate(tasks, SOLVES_ALL).build().record(baseline);
  }

  GateResult judge(Agent agent) {
    return gate(tasks, agent).build().judge(baseline, out);
  }
}
