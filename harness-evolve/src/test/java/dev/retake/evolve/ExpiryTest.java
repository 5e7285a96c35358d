package dev.retake.evolve;

import static dev.retake.evolve.assertj.PromotionAssert.assertThatPromotion;
import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.gate.Gate;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExpiryTest extends InWorkshop {
  private static final int EXPIRY_HOURS = 90 * 24;

  @Test
  void lessonsWithoutFreshEvidenceExpire() {
    shop.learn(Topic.UNIT);
    shop.learn(Topic.ZONE);
    shop.teach(Topic.GREETING, 2);
    shop.pass(87 * 24);
    shop.teach(Topic.ZONE, 1);
    assertThat(shop.harness().evolveFrom(List.of()).decisions()).isEmpty();

    shop.pass(3 * 24);
    assertThat(shop.harness().evolveFrom(List.of()).decisions())
        .singleElement()
        .extracting(Decision::action, Decision::reason)
        .containsExactly(Action.EXPIRED, "No fresh evidence has come for 90 days.");
    assertThat(shop.harness().instructions())
        .contains(Topic.ZONE.fix)
        .doesNotContain(Topic.UNIT.fix);
    assertThat(shop.harness().lessons()).extracting(Lesson::text).containsExactly(Topic.ZONE.fix);
    shop.teach(Topic.GREETING, 1);
    assertThat(shop.harness().lessons().get(1).tasks())
        .as("expired evidence stays expired")
        .isEqualTo(1);
  }

  @Test
  void aLessonThatTheCanariesNeedOutstaysItsEvidence() {
    shop.canariesNeed("unit");
    shop.learn(Topic.UNIT);
    Gate.builder(
            shop.experiment().toBuilder()
                .tasks(Workshop.canary())
                .arms(shop.harness().arm())
                .build())
        .build()
        .record(shop.root.resolve("bar"));
    shop.configure("baseline: bar");
    shop.pass(EXPIRY_HOURS);

    assertThatPromotion(shop.harness().evolveFrom(List.of()))
        .changesNoFile()
        .isRefusedBy(Guard.CANARY)
        .because("These lessons stay", "BLOCK");
    assertThat(shop.harness().evolveFrom(List.of()).decisions())
        .as("it is not paid for again")
        .isEmpty();
  }

  @Test
  void nothingExpiresFromAFrozenFile() {
    shop.learn(Topic.UNIT);
    shop.harness().freeze("AGENTS.md");
    shop.pass(EXPIRY_HOURS);
    shop.calls.set(0);

    assertThatPromotion(shop.harness().evolveFrom(List.of()))
        .changesNoFile()
        .isRefusedBy(Guard.ZONES);
    assertThat(shop.calls).hasValue(0);
  }

  @Test
  void aDryRunShowsWhatWouldExpire() {
    shop.learn(Topic.UNIT);
    shop.pass(EXPIRY_HOURS);
    shop.calls.set(0);

    assertThat(shop.harness().dryRun(List.of()).diff()).contains("-- " + Topic.UNIT.fix);
    assertThat(shop.read("AGENTS.md")).contains(Topic.UNIT.fix);
    assertThat(shop.calls).hasValue(0);
  }

  @Test
  void takingALessonOutNeedsAGainButNoEvidence() {
    String id = shop.learn(Topic.UNIT);
    shop.pass(EXPIRY_HOURS);

    assertThatPromotion(shop.harness().promote(Proposal.toRemove(id)))
        .isRefusedBy(Guard.CANARY)
        .because("No gain was shown");
  }
}
