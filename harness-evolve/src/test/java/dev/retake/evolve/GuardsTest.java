package dev.retake.evolve;

import static dev.retake.evolve.assertj.PromotionAssert.assertThatPromotion;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.testing.MockReply;
import dev.retake.testing.MockServer;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** The order of the guards, and those on proposers, contradictions and rate. */
class GuardsTest extends InWorkshop {
  private Decision promote(Proposal proposal) {
    return shop.harness().promote(proposal);
  }

  @Test
  void onlyListedModelsPropose() {
    String id = shop.teach(Topic.UNIT, 5);
    shop.configure("proposers: [trusted]");

    assertThatPromotion(shop.promote(id))
        .isRefusedBy(Guard.PROPOSER)
        .because("\"scripted\" may observe but not propose");
    assertThatPromotion(promote(Proposal.of(id, Tier.BLOCK).by("trusted"))).isPromoted();
  }

  @Test
  void aContradictionIsRefusedWithBothTexts() {
    String id = shop.teach(Topic.UNIT, 5);
    shop.write("AGENTS.md", "# Rules\nBe polite. Do not state\nunits in replies.\n- Never swear\n");
    assertThatPromotion(shop.promote(id))
        .isRefusedBy(Guard.CONTRADICTION)
        .because(Topic.UNIT.fix, "\"Do not state units in replies.\"");

    shop.edit("AGENTS.md", "units", "opinions");
    assertThatPromotion(shop.promote(id)).isPromoted();
  }

  @Test
  void aModelJudgesContradictionsAndRefusesWhenItCannot() {
    String id = shop.teach(Topic.UNIT, 5);
    var reply = new AtomicReference<>(MockReply.error(503, "overloaded", "try later"));
    try (var server = MockServer.answering(call -> reply.get())) {
      Consumer<String> judge =
          name ->
              shop.configure(
                  "judge: {model: {name: %s, baseUrl: '%s'}}".formatted(name, server.baseUrl()));
      judge.accept("strict");
      assertThatPromotion(shop.promote(id))
          .isUndecided()
          .because("judge gave no reply")
          .changesNoFile();
      assertThat(server.calls()).hasSize(2);

      reply.set(MockReply.text("{\"statement\": 7}"));
      assertThatPromotion(shop.promote(id)).isUndecided().because("could not be read");

      reply.set(MockReply.text("Surely: {\"statement\": 2}"));
      assertThatPromotion(shop.promote(id))
          .isRefusedBy(Guard.CONTRADICTION)
          .because("\"Be polite.\"");
      shop.promote(id);
      assertThat(server.calls()).as("a usable reply is paid for once").hasSize(5);

      judge.accept("lenient");
      reply.set(MockReply.text("{\"statement\": 0}"));
      assertThat(shop.promote(id).facts())
          .containsEntry("judge", "lenient")
          .containsEntry("verdict", "PASS");
    }
  }

  @Test
  void promotionsAreADayApartAndThreeAWeek() {
    shop.learn(Topic.UNIT);
    String currency = shop.teach(Topic.CURRENCY, 5);
    shop.pass(-1);
    assertThatPromotion(shop.promote(currency))
        .isRefusedBy(Guard.RATE)
        .because("2027-01-05T09:00:00Z");
    shop.pass(1);
    assertThatPromotion(shop.promote(currency)).isPromoted();
    shop.pass(24);
    shop.learn(Topic.ZONE);

    shop.harness().rollBack("A rollback earns no new promotion.");
    shop.teach(Topic.ZONE, 3);
    shop.pass(48);
    String zone = shop.teach(Topic.ZONE, 0);
    assertThatPromotion(shop.promote(zone))
        .isRefusedBy(Guard.RATE)
        .because("3 promotions in 7 days", "2027-01-11T09:00:00Z");
    shop.pass(48);
    assertThatPromotion(shop.promote(zone)).isPromoted();
  }

  @Test
  void theFirstRefusalEndsItAndIsRecorded() {
    String id = shop.teach(Topic.UNIT, 1);
    shop.configure("zones: {}", "proposers: []");
    Decision decision = shop.promote(id);

    assertThat(decision.guard()).isEqualTo(Guard.ZONES);
    assertThat(shop.harness().lineage()).containsExactly(decision);
    assertThatThrownBy(() -> assertThatPromotion(decision).isPromoted())
        .hasMessageStartingWith(
            "Expected a promotion, but got:\n#1 refused (zones guard): AGENTS.md is frozen");
  }
}
