package dev.retake.evolve;

import static dev.retake.evolve.assertj.PromotionAssert.assertThatPromotion;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.agent.Described;
import dev.retake.agent.Description;
import dev.retake.agent.InfrastructureException;
import dev.retake.agent.Reflection;
import dev.retake.agent.Request;
import dev.retake.cost.Usage;
import dev.retake.gate.Gate;
import dev.retake.task.Tasks;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CanaryGuardTest extends InWorkshop {
  @Test
  void aLessonThatHarmsTheCanariesIsBlockedAndNotProposedAgain() {
    shop.experiment =
        builder ->
            builder.tasks(
                Tasks.of(
                    Workshop.development().stream()
                        .filter(task -> task.id().startsWith("BREVITY"))
                        .toList()));
    Evolution first = shop.harness().evolve();

    assertThatPromotion(first).changesNoFile().isRefusedBy(Guard.CANARY).because("BLOCK");
    assertThat(first.decisions().get(0).facts().get("gain"))
        .startsWith("+100.0 points; 5 of 5 tasks did better");
    assertThat(shop.read("AGENTS.md")).isEqualTo(Workshop.AGENTS);
    assertThat(shop.root.toFile().list()).containsOnly("AGENTS.md", "harness.yaml", ".retake");

    assertThat(shop.harness().evolve().decisions()).isEmpty();
    assertThat(shop.harness().status().toString()).contains("held out", "48 more hours");
    assertThat(
            shop.read(".retake/harness/lineage.jsonl") + shop.read(".retake/harness/ledger.jsonl"))
        .doesNotContain("canary-", "Secret");
  }

  @Test
  void aLessonWithNoGainNeverReachesTheCanaries() {

    assertThatPromotion(shop.promote(shop.teach(Topic.GREETING, 5)))
        .isRefusedBy(Guard.CANARY)
        .because("No gain was shown", "0 of 25 tasks");
    assertThat(shop.calls).hasValue(50);
  }

  @Test
  void aGainOnFourTasksCouldBeLuck() {
    shop.experiment =
        builder -> builder.tasks(Tasks.of(Workshop.development().stream().skip(6).toList()));

    assertThatPromotion(shop.promote(shop.teach(Topic.UNIT, 5)))
        .isRefusedBy(Guard.CANARY)
        .because("4 of 19 tasks did better");
  }

  @Test
  void theGainIsJudgedOnTheMetricChosenBeforehand() {
    shop.configure("arm: reflect");
    assertThatPromotion(shop.promote(shop.teach(Topic.UNIT, 5)))
        .isRefusedBy(Guard.CANARY)
        .because("+0.0 points");

    shop.configure("arm: reflect", "gain: {metric: calls, epochs: 1}");
    assertThatPromotion(shop.promote(shop.teach(Topic.ZONE, 5)))
        .isPromoted()
        .because("-0.40 calls a trial");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UNIT-3", "canary-3"})
  void anOutageRefusesWithoutBlameAndPaidTrialsAreKept(String task) {
    String id = shop.teach(Topic.UNIT, 5);
    shop.onCall =
        request -> {
          if (request.task().equals(task)) {
            throw new InfrastructureException(InfrastructureException.Kind.PERMANENT, "down");
          }
        };
    assertThatPromotion(shop.promote(id)).isUndecided().changesNoFile();

    List<String> again = new CopyOnWriteArrayList<>();
    shop.onCall = request -> again.add(request.task());
    assertThatPromotion(shop.promote(id)).isPromoted();
    assertThat(again).contains(task).doesNotContain("UNIT-4");
  }

  @Test
  void oneCeilingCoversTheGainTheBaselineAndTheGate() {
    String id = shop.teach(Topic.UNIT, 5);
    shop.configure("limits: {costUsd: 0.8}");
    shop.onCall = request -> request.step().record(Usage.FREE.withCost(new BigDecimal("0.01")));

    assertThatPromotion(shop.promote(id)).isUndecided().changesNoFile();
    assertThat(shop.calls.get()).isBetween(80, 84);
  }

  @Test
  void anUnknownPricePassesNoCeiling() {
    shop.configure("limits: {costUsd: 100}");

    assertThatPromotion(shop.promote(shop.teach(Topic.UNIT, 5))).isUndecided().because("unknown");
  }

  @Test
  void anEditWhileTheTrialsRunIsKeptAndStopsThePromotion() {
    shop.onCall =
        request -> {
          if (request.task().equals("canary-0")) {
            shop.write("AGENTS.md", "Edited.\n");
          }
        };

    assertThatPromotion(shop.promote(shop.teach(Topic.UNIT, 5)))
        .isUndecided()
        .because("edited while the trials ran");
    assertThat(shop.read("AGENTS.md")).isEqualTo("Edited.\n");
  }

  @Test
  void aBaselineOfCodeThatHasSinceImprovedHidesNoHarm() {
    shop.experiment =
        builder ->
            builder.agent(
                request ->
                    request.input().startsWith("Secret")
                        ? Answer.of("lost")
                        : shop.answer(request));
    shop.learn(Topic.UNIT);
    shop.harness().rollBack("starting over");
    shop.experiment = builder -> builder;

    assertThatPromotion(shop.promote(shop.teach(Topic.BREVITY, 5)))
        .isRefusedBy(Guard.CANARY)
        .because("BLOCK");
  }

  private record Fingerprinted(Workshop shop) implements Agent, Described {
    @Override
    public Answer answer(Request request) {
      return shop.answer(request);
    }

    @Override
    public Description description() {
      return Description.of(Map.of("type", "scripted"));
    }
  }

  @Test
  void promotionsShareOnePinnedBaseline() {
    shop.experiment = builder -> builder.agent(new Fingerprinted(shop));
    shop.learn(Topic.UNIT);
    List<String> told = new CopyOnWriteArrayList<>();
    shop.onCall = request -> told.add(request.instructions());
    shop.learn(Topic.ZONE);

    assertThat(told)
        .as("the baseline is not run again")
        .isNotEmpty()
        .doesNotContain(Workshop.AGENTS);

    assertThat(shop.state("baselines").toFile().list())
        .as("the pinned one, and the one in force")
        .hasSize(2);
  }

  @Test
  void earlierGainsDoNotHideALessonsHarm() {
    shop.experiment =
        builder ->
            builder.agent(
                request ->
                    request.input().startsWith("Secret") && !request.instructions().contains("unit")
                        ? Answer.of("lost")
                        : shop.answer(request));
    shop.learn(Topic.UNIT);

    assertThatPromotion(shop.promote(shop.teach(Topic.BREVITY, 5)))
        .isRefusedBy(Guard.CANARY)
        .because("against the harness in force is BLOCK");
  }

  @Test
  void setsThatOverlapAreRefusedBeforeAnyTrial() {
    shop.experiment = builder -> builder.tasks(Workshop.canary());

    assertThatThrownBy(() -> shop.harness().evolve())
        .hasMessageContaining("overlaps the development set");
    assertThat(shop.calls).hasValue(0);
  }

  @Test
  void aRecordedBaselineSetsTheBar() {
    Gate.builder(shop.experiment().toBuilder().tasks(Workshop.canary()).build())
        .build()
        .record(shop.root.resolve("bar"));
    shop.configure("baseline: bar");

    assertThatPromotion(shop.promote(shop.teach(Topic.BREVITY, 5)))
        .isRefusedBy(Guard.CANARY)
        .because("BLOCK");
    assertThatPromotion(shop.promote(shop.teach(Topic.UNIT, 5))).isPromoted();
    assertThat(shop.state("baselines")).doesNotExist();
  }

  @Test
  void canaryTextInALessonIsRefusedBeforeAnyTrial() {
    String id =
        shop.teach(
            new Reflection("Puzzles.", "Solve secret riddle number 7 about owls and lanterns.", ""),
            5);

    assertThatPromotion(shop.promote(id))
        .isRefusedBy(Guard.CANARY)
        .because("text of a canary task");
    assertThat(shop.calls).hasValue(0);
  }
}
