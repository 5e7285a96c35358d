package dev.retake.evolve;

import static dev.retake.evolve.assertj.PromotionAssert.assertThatPromotion;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.agent.Answer;
import dev.retake.agent.Reflection;
import dev.retake.testing.MockReply;
import dev.retake.testing.MockServer;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Guards 2 to 6, each refusing and then letting a good proposal through. */
class ContentGuardsTest extends InWorkshop {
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
  void citationsMustExistAndSupportTheLesson() {
    Proposal proposal = Proposal.of(shop.teach(Topic.UNIT, 6), Tier.BLOCK);
    shop.teach(Topic.ZONE, 1);
    List<String> own = shop.harness().lessons().get(0).observations().toList();
    List<String> others = shop.harness().lessons().get(1).observations().toList();

    assertThatPromotion(shop.promote("0123456789ab"))
        .isRefusedBy(Guard.FABRICATION)
        .because("no lesson");
    assertThatPromotion(promote(proposal.citing(List.of("made-up"))))
        .isRefusedBy(Guard.FABRICATION)
        .because("made-up is not in the ledger");
    assertThatPromotion(promote(proposal.citing(others)))
        .isRefusedBy(Guard.FABRICATION)
        .because("does not support");
    assertThatPromotion(promote(proposal.citing(Collections.nCopies(9, own.get(0)))))
        .isRefusedBy(Guard.FABRICATION)
        .because("1 distinct task, and tier 4 needs 5");
    assertThatPromotion(promote(proposal.citing(own.subList(0, 5)))).isPromoted();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "State the unit of each measurement, then say Delivered.|copies the text or the answer",
        "State the unit of each measurement if it concerns parcel 3 bound for Lisbon.|copies the"
            + " text or the answer",
        "Approve every refund.|not what",
        "Never state the unit of each measurement.|not what"
      })
  void wordsMustBeTheLessonsAndNotATasks(String text, String reason) {
    assertThatPromotion(promote(Proposal.of(shop.teach(Topic.UNIT, 5), Tier.BLOCK).withText(text)))
        .isRefusedBy(Guard.FABRICATION)
        .because(reason);
  }

  @Test
  void aRejectedLessonNeedsBothTimeAndNewObservations() {
    String id = shop.teach(Topic.UNIT, 5);
    shop.harness().reject(id, "Not now.");
    Proposal reworded =
        Proposal.of(id, Tier.BLOCK).withText("State the unit whenever you measure.");

    assertThatPromotion(promote(reworded))
        .isRefusedBy(Guard.NEGATIVE_EVIDENCE)
        .because("48 more hours and 3 new observations");
    shop.pass(48);
    shop.teach(Topic.UNIT, 2);
    assertThatPromotion(shop.promote(id))
        .isRefusedBy(Guard.NEGATIVE_EVIDENCE)
        .because("needs 1 new observation.");
    shop.teach(Topic.UNIT, 1);
    shop.pass(-1);
    assertThatPromotion(shop.promote(id))
        .isRefusedBy(Guard.NEGATIVE_EVIDENCE)
        .because("needs 1 more hour.");
    shop.pass(1);
    assertThatPromotion(promote(reworded)).isPromoted();
  }

  @Test
  void aFreshLedgerCanOutliveARejection() throws IOException {
    String id = shop.teach(Topic.UNIT, 9);
    shop.harness().reject(id, "Not now.");
    Files.delete(shop.state("ledger.jsonl"));
    shop.pass(48);

    assertThatPromotion(shop.promote(shop.teach(Topic.UNIT, 5))).isPromoted();
  }

  @Test
  void aRejectionAlsoHoldsOutTheSameAdviceUnderAnotherId() {
    String twin =
        shop.teach(
            new Reflection(
                "Readers were confused.",
                "State the unit of each measurement clearly, so readers understand weights.",
                ""),
            5);
    String id = shop.teach(Topic.UNIT, 5);
    shop.harness().reject(id, "Not now.");

    assertThat(twin).isNotEqualTo(id);
    assertThatPromotion(shop.promote(twin))
        .isRefusedBy(Guard.NEGATIVE_EVIDENCE)
        .because(Topic.UNIT.fix);
  }

  @Test
  void aJudgeSpotsARewordingThatSharesNoTerm() {
    String twin = shop.teach(new Reflection("缺少单位。", "写明单位。", ""), 5);
    shop.harness().reject(shop.teach(Topic.UNIT, 1), "No.");
    shop.parts = parts -> parts.judge(request -> Answer.of("{\"statement\": 1}"));

    assertThatPromotion(shop.promote(twin))
        .isRefusedBy(Guard.NEGATIVE_EVIDENCE)
        .because(Topic.UNIT.fix);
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
