package dev.retake.evolve;

import static dev.retake.evolve.assertj.PromotionAssert.assertThatPromotion;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.agent.InfrastructureException;
import dev.retake.agent.Reflection;
import dev.retake.cost.Usage;
import dev.retake.input.BadInputException;
import dev.retake.task.Tasks;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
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

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void whatStoppedTheGateIsShownButStaysOutOfTheLineage(boolean onTheCandidate) {
    List<String> shown = new ArrayList<>();
    shop.parts = builder -> builder.progress(shown::add);
    shop.onCall =
        request -> {
          if (request.task().equals("canary-3")
              && request.instructions().contains(Topic.UNIT.fix) == onTheCandidate) {
            throw new InfrastructureException(
                InfrastructureException.Kind.PERMANENT, "Too long: " + request.input());
          }
        };

    assertThatPromotion(shop.promote(shop.teach(Topic.UNIT, 5))).isUndecided();
    assertThat(shown).last().asString().contains("Too long: Secret riddle number 3");
    assertThat(shop.read(".retake/harness/lineage.jsonl")).doesNotContain("Secret");
  }

  @Test
  void oneMissingTrialInSeveralEpochsLeavesTheGainUndecided() {
    shop.configure("gain: {epochs: 2}");
    var failed = new AtomicBoolean();
    shop.onCall =
        request -> {
          if (!failed.getAndSet(true)) {
            throw new InfrastructureException(
                InfrastructureException.Kind.PERMANENT, "The disk is full.");
          }
        };

    assertThatPromotion(shop.promote(shop.teach(Topic.UNIT, 5)))
        .isUndecided()
        .because("development set are incomplete", "The disk is full.");
  }

  @Test
  void retriesAfterAnOutageAreNoGainInCalls() {
    shop.configure("gain: {metric: calls, epochs: 1}");
    Set<String> retried = ConcurrentHashMap.newKeySet();
    shop.onCall =
        request -> {
          if (!request.instructions().contains(Topic.GREETING.fix) && retried.add(request.task())) {
            throw new InfrastructureException(InfrastructureException.Kind.TRANSIENT, "busy");
          }
        };

    assertThatPromotion(shop.promote(shop.teach(Topic.GREETING, 5)))
        .isRefusedBy(Guard.CANARY)
        .because("0 of 25 tasks");
    assertThat(retried).hasSize(25);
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
  void setsThatOverlapAreRefusedBeforeAnyTrial() {
    shop.experiment = builder -> builder.tasks(Workshop.canary());

    assertThatThrownBy(() -> shop.harness().evolve())
        .hasMessageContaining("overlaps the development set");
    assertThat(shop.calls).hasValue(0);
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

  @Test
  void canaryTextThatPeopleWroteIsNotHeldAgainstALesson() {
    String id = shop.teach(Topic.UNIT, 5);
    shop.write("AGENTS.md", "For example: Secret riddle number 7 about owls and lanterns.\n");

    assertThatThrownBy(() -> shop.promote(id))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("canary-7");
    assertThat(shop.harness().lineage()).isEmpty();
  }

  @Test
  void aRefusedCandidateComesBackToFreshTrials() {
    shop.configure("limits: {holdOutHours: 0, newObservations: 0}");
    String id = shop.teach(Topic.GREETING, 5);

    String first = shop.promote(id).facts().get("trials");
    shop.calls.set(0);

    String second = shop.promote(id).facts().get("trials");

    assertThat(shop.calls).hasValue(50);
    assertThat(second).isEqualTo(first.replaceFirst("-1$", "-2")).isNotEqualTo(first);
  }

  @Test
  void theLineageCountsTheCandidatesCanaryTrialsInBothGates() {
    shop.learn(Topic.UNIT);
    var trials = new AtomicInteger();
    shop.onCall =
        request -> {
          if (request.task().startsWith("canary")
              && request.instructions().contains(Topic.ZONE.fix)) {
            trials.incrementAndGet();
          }
        };

    Decision decision = shop.promote(shop.teach(Topic.ZONE, 5));

    assertThat(decision.facts())
        .containsEntry("verdict", "PASS")
        .containsEntry("canaryTrials", trials.toString());
  }
}
