package dev.retake.evolve;

import static dev.retake.evolve.assertj.PromotionAssert.assertThatPromotion;
import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.task.Tasks;
import org.junit.jupiter.api.Test;

class BlockBudgetTest extends InWorkshop {
  @Test
  void aFullBlockEvictsItsWeakestBulletOnlyIfThatGains() {
    shop.configure("limits: {bullets: 2, promotions: 9}");
    shop.teach(Topic.CURRENCY, 3);
    shop.learn(Topic.CURRENCY);
    shop.learn(Topic.ZONE);
    assertThatPromotion(shop.promote(shop.teach(Topic.GREETING, 9))).isRefusedBy(Guard.CANARY);
    assertThat(shop.harness().instructions()).contains(Topic.ZONE.fix);

    shop.experiment =
        builder -> builder.tasks(Tasks.of(Workshop.development().stream().limit(16).toList()));
    shop.learn(Topic.UNIT);
    assertThat(shop.harness().instructions())
        .contains(Topic.UNIT.fix, Topic.CURRENCY.fix)
        .doesNotContain(Topic.ZONE.fix);

    shop.harness().rollBack("No.");
    assertThat(shop.harness().instructions())
        .contains(Topic.ZONE.fix, Topic.CURRENCY.fix)
        .doesNotContain(Topic.UNIT.fix);
  }

  @Test
  void aBulletLongerThanTheBlockIsRefused() {
    shop.configure("limits: {characters: 59}");

    assertThatPromotion(shop.promote(shop.teach(Topic.UNIT, 5)))
        .isRefusedBy(Guard.ZONES)
        .because("59 characters");
  }

  @Test
  void makingRoomEvictsNoNote() {
    shop.configure("limits: {bullets: 1}");
    shop.harness().promote(Proposal.of(shop.teach(Topic.ZONE, 3), Tier.NOTES));
    shop.pass(24);
    String currency = shop.learn(Topic.CURRENCY);
    String unit = shop.teach(Topic.UNIT, 5);

    assertThat(shop.promote(unit).changes())
        .extracting(Change::key)
        .containsExactly(unit, currency);
  }

  @Test
  void aBlockThatPeopleHaveOverfilledStopsNoNoteAndLosesNoBullet() {
    shop.configure("limits: {bullets: 1}");
    shop.learn(Topic.UNIT);
    shop.edit("AGENTS.md", "<!-- retake:end -->", "- Mine.\n<!-- retake:end -->");
    String overfilled = shop.read("AGENTS.md");

    assertThatPromotion(shop.harness().promote(Proposal.of(shop.teach(Topic.ZONE, 3), Tier.NOTES)))
        .isPromoted();
    assertThat(shop.read("AGENTS.md")).isEqualTo(overfilled);
    assertThat(shop.harness().doctor()).singleElement().asString().contains("over its 1 bullet or");
  }
}
