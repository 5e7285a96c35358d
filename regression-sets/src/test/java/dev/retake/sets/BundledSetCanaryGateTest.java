package dev.retake.sets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.check.Attempt;
import dev.retake.junit.CanaryGate;
import dev.retake.junit.UnderTest;
import dev.retake.sets.repair.EditKind;
import dev.retake.sets.repair.RepairAgent;
import java.io.IOException;
import java.net.ConnectException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/**
 * {@code @CanaryGate} on the bundled canary set, with the offline agent and the reference fixes.
 */
class BundledSetCanaryGateTest {
  private static final String BASELINE = "target/bundled-set-baseline";

  @TempDir Path folder;

  abstract static class Canaries {
    @CanaryGate(
        tasks = BundledSets.JAVA_REPAIR_CANARY,
        development = BundledSets.JAVA_REPAIR_DEVELOPMENT,
        baseline = BASELINE)
    void doesNotRegress(Attempt attempt) {
      assertThat(attempt.answer()).contains(attempt.task().field("reference").strip());
    }
  }

  static class Unchanged extends Canaries {
    @UnderTest Agent agent = new RepairAgent();
  }

  static class Weakened extends Canaries {
    @UnderTest Agent agent = new RepairAgent(EnumSet.of(EditKind.GUARD));
  }

  static class Down extends Canaries {
    @UnderTest
    Agent agent =
        request -> {
          throw new ConnectException("refused");
        };
  }

  static class Hanging extends Canaries {
    @UnderTest
    Agent agent =
        request -> {
          new CountDownLatch(1).await();
          return Answer.of("");
        };
  }

  static class WithoutBaseline {
    @UnderTest Agent agent = new RepairAgent();

    @CanaryGate(tasks = BundledSets.JAVA_REPAIR_CANARY, baseline = "target/no-such-baseline")
    void doesNotRegress(Attempt attempt) {
      assertThat(attempt.answer()).isNotEmpty();
    }
  }

  @BeforeAll
  static void recordTheBaseline(@TempDir Path folder) {
    var parameters = Map.of("retake.baseline", "afresh");

    assertThat(run(Unchanged.class, folder, parameters).getFailures()).isEmpty();
  }

  private static TestExecutionSummary run(
      Class<?> test, Path folder, Map<String, String> parameters) {
    var listener = new SummaryGeneratingListener();
    LauncherFactory.create()
        .execute(
            LauncherDiscoveryRequestBuilder.request()
                .selectors(selectClass(test))
                .enableImplicitConfigurationParameters(false)
                .configurationParameters(parameters)
                .configurationParameter("retake.journals", folder.resolve("journals").toString())
                .configurationParameter("retake.reports", folder.resolve("reports").toString())
                .build(),
            listener);
    return listener.getSummary();
  }

  private void assertRed(Class<?> test, Map<String, String> parameters, String message) {
    TestExecutionSummary summary = run(test, folder, parameters);

    assertThat(summary.getTestsSucceededCount()).isZero();
    assertThat(summary.getFailures().get(0).getException()).hasMessageContaining(message);
  }

  @Test
  void unchangedAgentPasses() {
    TestExecutionSummary summary = run(Unchanged.class, folder, Map.of());

    assertThat(summary.getFailures().stream().map(failure -> failure.getException().getMessage()))
        .isEmpty();
    assertThat(summary.getTestsSucceededCount()).isOne();
  }

  @Test
  void weakenedAgentIsBlocked() {
    assertRed(Weakened.class, Map.of(), "BLOCK");
  }

  @Test
  void missingBaselineIsRed() {
    assertRed(WithoutBaseline.class, Map.of(), "-Dretake.baseline=record");
  }

  @Test
  void staleBaselineIsRed() {
    assertRed(
        Unchanged.class,
        Map.of("retake.tasks", BundledSets.JAVA_REPAIR_FINAL),
        "the baseline is stale");
  }

  @Test
  void outageIsRed() {
    assertRed(Down.class, Map.of("retake.retries", "0"), "The gate is incomplete");
  }

  @Test
  void timeoutsAreRed() {
    assertRed(Hanging.class, Map.of("retake.limits.seconds", "0.05"), "BLOCK");
  }

  @Test
  void incompleteRunIsRed() {
    assertRed(Unchanged.class, Map.of("retake.budget.calls", "49"), "budget of 49 calls is spent");
  }

  @Test
  void emptySetIsRed() throws IOException {
    Path empty = Files.createFile(folder.resolve("empty.jsonl"));
    assertRed(Unchanged.class, Map.of("retake.tasks", empty.toString()), "there are no tasks");
  }

  @Test
  void filteredSetIsRed() {
    assertRed(Unchanged.class, Map.of("retake.tasks.sample", "49"), "filtered or sampled");
  }
}
