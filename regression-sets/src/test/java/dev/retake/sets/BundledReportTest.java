package dev.retake.sets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.check.code.CodeCheck;
import dev.retake.check.code.CodeChecks;
import dev.retake.experiment.Experiment;
import dev.retake.report.Results;
import dev.retake.sandbox.Sandbox;
import dev.retake.sets.repair.RepairAgent;
import dev.retake.task.Tasks;
import dev.retake.testing.Browser;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BundledReportTest {
  @Test
  void reportOfTheBundledRunFiltersAndOpensATrial(@TempDir Path folder) {
    try (Browser browser = Browser.start()) {
      CodeCheck visible = CodeChecks.javaTests().withSandbox(Sandbox.none()).withSeconds(1);
      Results results =
          Experiment.builder()
              .tasks(Tasks.find(BundledSets.JAVA_REPAIR_DEVELOPMENT).sample(12, 1))
              .agent(new RepairAgent())
              .check(visible)
              .finalCheck(visible.withField("hidden_test"))
              .limits(limits -> limits.withRounds(4))
              .build()
              .run(folder);
      results.writeReports(folder);
      int gained = results.summary().comparison("reflect", "retry").orElseThrow().gained();

      browser.open(folder.resolve("report.html"));
      assertThat(browser.text("h1") + ": " + browser.text(".grounds"))
          .isEqualTo(results.conclusion());
      assertThat(browser.count("figure canvas")).isEqualTo(4);
      browser.choose("show", "gained");
      assertThat(browser.count("#grid tbody tr")).isPositive().isEqualTo(gained);
      browser.click("#grid td:last-child .chip");
      assertThat(browser.text("dialog"))
          .contains("Reflection on round 1", "as changed from round 1", "Final check");
      assertThat(browser.problems()).isEmpty();
    }
  }
}
