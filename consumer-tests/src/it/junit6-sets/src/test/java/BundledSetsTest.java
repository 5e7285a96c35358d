import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.sets.SupportTools;
import dev.retake.sets.BundledSets;
import dev.retake.task.Tasks;
import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.check.Checks;
import dev.retake.experiment.Experiment;
import dev.retake.junit.AfterRun;
import dev.retake.junit.AgentTest;
import dev.retake.junit.Configure;
import dev.retake.junit.UnderTest;
import dev.retake.report.Results;
import org.junit.jupiter.api.Test;

class BundledSetsTest {
  // Scripted: this is the answer to one of the twenty tasks.
  @UnderTest Agent agent = request -> Answer.of("{\"topic\": \"billing\"}");

  @Configure
  void comparesJson(Experiment.Builder experiment) {
    experiment.check(Checks.json());
  }

  @AgentTest(tasks = BundledSets.JSON_DEVELOPMENT, arms = "single", minSuccessRate = 0.05)
  void extractsFields() {}

  @AfterRun
  void onlyTheScriptedTaskIsSolved(Results results) {
    assertThat(results.summary().arm("single").trials()).isEqualTo(20);
    assertThat(results.summary().arm("single").solved()).isOne();
  }

  @Test
  void theOtherSetsLoadFromTheJar() {
    assertThat(Tasks.find(BundledSets.JAVA_REPAIR_CANARY)).hasSize(50);
    assertThat(Tasks.find(BundledSets.PYTHON_CANARY)).hasSize(24);
    assertThat(Tasks.find(BundledSets.TOOLS_CANARY)).hasSize(20);
    assertThat(SupportTools.all()).hasSize(10);
  }

  @Test
  void runsOnJunit6() {
    assertThat(Test.class.getPackage().getImplementationVersion()).startsWith("6.");
  }
}
