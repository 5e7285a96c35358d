package dev.retake.evolve;

import static dev.retake.evolve.assertj.PromotionAssert.assertThatPromotion;
import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.agent.Answer;
import dev.retake.agent.Reflection;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class NegativeEvidenceGuardTest extends InWorkshop {
  private Decision promote(Proposal proposal) {
    return shop.harness().promote(proposal);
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
  void theLatestOfSeveralRejectionsIsTheOneQuoted() {
    String id = shop.teach(Topic.UNIT, 5);
    shop.harness().reject(id, "Not now.");
    shop.pass(10);
    shop.harness().reject(id, "Still not.");

    assertThatPromotion(shop.promote(id)).because("decision #2", "48 more hours");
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
  void paddingHidesNoRejectedAdvice() {
    String fix =
        "State the unit of each measurement clearly, so busy readers abroad understand heavy loads"
            + " quickly.";
    String padded = shop.teach(new Reflection("Readers were confused.", fix, ""), 5);
    shop.harness().reject(shop.teach(Topic.UNIT, 1), "No.");

    assertThatPromotion(shop.promote(padded)).isRefusedBy(Guard.NEGATIVE_EVIDENCE);
  }

  @Test
  void aRejectedWordDoesNotHoldOutEveryLessonThatHasIt() {
    shop.harness()
        .reject(shop.teach(new Reflection("It guessed.", "Measure.", ""), 1), "Too vague.");

    assertThatPromotion(shop.promote(shop.teach(Topic.UNIT, 5))).isPromoted();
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
}
