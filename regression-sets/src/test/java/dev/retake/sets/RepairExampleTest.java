package dev.retake.sets;

import static dev.retake.sets.BundledSets.JAVA_REPAIR_CANARY;
import static dev.retake.sets.BundledSets.JAVA_REPAIR_DEVELOPMENT;
import static dev.retake.sets.BundledSets.JAVA_REPAIR_FINAL;

import dev.retake.agent.Agent;
import dev.retake.check.code.CodeCheck;
import dev.retake.check.code.CodeChecks;
import dev.retake.experiment.Experiment;
import dev.retake.junit.AgentTest;
import dev.retake.junit.Configure;
import dev.retake.junit.Overrides;
import dev.retake.junit.UnderTest;
import dev.retake.sandbox.Sandbox;
import dev.retake.sets.repair.RepairAgent;
import java.util.List;

/** Does reflection help a search-based repairer (not a language model) beyond plain retrying? */
class RepairExampleTest {
  @UnderTest Agent agent = new RepairAgent();

  @Configure
  void visibleTestsSteerAndHiddenTestsScore(Experiment.Builder experiment, Overrides overrides) {
    Sandbox sandbox = runsOnlyBundledCode(overrides) ? Sandbox.none() : Sandbox.available();
    CodeCheck visible = CodeChecks.javaTests().withSandbox(sandbox).withSeconds(1);
    experiment.check(visible).finalCheck(visible.withField("hidden_test"));
  }

  @AgentTest(tasks = JAVA_REPAIR_DEVELOPMENT, arm = "reflect", minSuccessRate = 0.3)
  void repairsJavaMethods() {
    // The checks above do all the judging.
  }

  /** The repairer's edits to bundled tasks are trusted. A model's code and other tasks are not. */
  private static boolean runsOnlyBundledCode(Overrides overrides) {
    String tasks =
        overrides.parameters().section("tasks", "file").text("file", JAVA_REPAIR_DEVELOPMENT);
    return !overrides.replacesAgent()
        && List.of(JAVA_REPAIR_DEVELOPMENT, JAVA_REPAIR_CANARY, JAVA_REPAIR_FINAL).contains(tasks);
  }
}
