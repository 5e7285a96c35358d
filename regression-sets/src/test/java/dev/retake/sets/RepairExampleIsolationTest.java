package dev.retake.sets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import dev.retake.check.Attempt;
import dev.retake.check.code.CodeChecks;
import dev.retake.report.Results;
import dev.retake.sandbox.Sandbox;
import dev.retake.task.Task;
import dev.retake.task.Tasks;
import dev.retake.testing.MockReply;
import dev.retake.testing.MockServer;
import dev.retake.testing.Sandboxes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** The example opts out of isolation for bundled code alone. */
class RepairExampleIsolationTest {
  private static final String TASK = "is-weekend";

  @TempDir Path folder;
  private Path marker;

  @BeforeEach
  void needsASandbox() {
    Sandboxes.bubblewrap();
    marker = folder.resolve("marker");
  }

  @Test
  void theProbeLeavesItsMarkWhenItRunsUnisolated() throws Exception {
    Task task = Tasks.find(BundledSets.JAVA_REPAIR_DEVELOPMENT).withIds(TASK).iterator().next();

    CodeChecks.javaTests().withSandbox(Sandbox.none()).check(Attempt.of(task, probe("||")));

    assertThat(marker).exists();
  }

  @Test
  void aModelsCodeRunsIsolated() throws IOException {
    try (var server = MockServer.answering(call -> MockReply.text(probe("||")))) {
      Results results =
          runExample(Map.of("retake.model", "mock", "retake.model.baseUrl", server.baseUrl()));

      assertThat(server.calls()).hasSize(1);
      assertThat(results.trial(TASK, "reflect", 1).solved()).isTrue();
      assertThat(marker).doesNotExist();
    }
  }

  @Test
  void tasksThatAreNotBundledRunIsolated() throws IOException {
    String test = "Expect.equal(\"isWeekend(6)\", true, () -> Solution.isWeekend(6));";
    Path tasks =
        Files.writeString(
            folder.resolve("tasks.yaml"),
            "- id: %s\n  test: %s\n  hidden_test: %s\n  input: |\n%s"
                .formatted(TASK, test, test, probe("&&").indent(4)));

    Results results =
        runExample(
            Map.of(
                "retake.tasks",
                tasks.toString(),
                "retake.instructions",
                "Change only boolean logic."));

    assertThat(results.trial(TASK, "reflect", 1).solved()).isTrue();
    assertThat(marker).doesNotExist();
  }

  /** An answer to the task that also tries to create a file in this test's folder. */
  private String probe(String connective) {
    return """
    class Solution {
      static boolean isWeekend(int day) {
        try {
          new java.io.File("%s").createNewFile();
        } catch (java.io.IOException e) {
        }
        return day == 6 %s day == 7;
      }
    }
    """
        .formatted(marker, connective);
  }

  private Results runExample(Map<String, String> parameters) throws IOException {
    Path journals = folder.resolve("journals");
    LauncherFactory.create()
        .execute(
            LauncherDiscoveryRequestBuilder.request()
                .selectors(selectClass(RepairExampleTest.class))
                .enableImplicitConfigurationParameters(false)
                .configurationParameters(parameters)
                .configurationParameter("retake.tasks.ids", TASK)
                .configurationParameter("retake.journals", journals.toString())
                .configurationParameter("retake.reports", folder.resolve("reports").toString())
                .build());
    try (Stream<Path> files = Files.walk(journals)) {
      Path journal = files.filter(file -> file.endsWith("journal.jsonl")).findAny().orElseThrow();
      return Results.read(journal.getParent());
    }
  }
}
