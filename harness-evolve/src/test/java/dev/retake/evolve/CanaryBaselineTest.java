package dev.retake.evolve;

import static dev.retake.evolve.assertj.PromotionAssert.assertThatPromotion;
import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.agent.Described;
import dev.retake.agent.Description;
import dev.retake.agent.Request;
import dev.retake.gate.Gate;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

/** What the canary guard compares a candidate with. */
class CanaryBaselineTest extends InWorkshop {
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
    shop.canariesNeed("unit");
    shop.learn(Topic.UNIT);

    assertThatPromotion(shop.promote(shop.teach(Topic.BREVITY, 5)))
        .isRefusedBy(Guard.CANARY)
        .because("against the harness in force is BLOCK");
  }

  @Test
  void aTunedParametersGainDoesNotHideALessonsHarm() {
    shop.configure(
        "surfaces: {parameters: {file: tuning.yaml, schema: {care: {min: 0, max: 3}}}}",
        "zones: {evolvable: [AGENTS.md, tuning.yaml]}");
    shop.write("tuning.yaml", "care: 1\n");
    shop.parts =
        parts ->
            parts.tuning(values -> request -> withCare(values.get("care").intValue(), request));
    assertThatPromotion(
            shop.harness()
                .promote(Proposal.toTune("care", BigDecimal.valueOf(2), shop.teach(Topic.UNIT, 5))))
        .isPromoted();
    shop.pass(24);

    assertThatPromotion(shop.promote(shop.teach(Topic.BREVITY, 5)))
        .isRefusedBy(Guard.CANARY)
        .because("against the harness in force is BLOCK");
  }

  /** Solves nothing without care. */
  private Answer withCare(int care, Request request) {
    if (care < 2) {
      return Answer.of("lost");
    }
    return request.task().startsWith("UNIT") ? Answer.of("delivered") : shop.answer(request);
  }

  @Test
  void theHarnessInForceIsRunOnlyOnceSomethingHasBeenLearned() {
    List<String> steps = new ArrayList<>();
    shop.parts = parts -> parts.progress(steps::add);
    String gain = "Measuring the gain on the development set.";
    String pinned = "Running the canary gate against the pinned baseline.";

    shop.learn(Topic.UNIT);
    assertThat(steps).containsExactly(gain, pinned);

    steps.clear();
    shop.learn(Topic.ZONE);
    assertThat(steps)
        .containsExactly(gain, pinned, "Running the canary gate against the harness in force.");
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
}
