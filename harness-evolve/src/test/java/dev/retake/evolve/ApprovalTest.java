package dev.retake.evolve;

import static dev.retake.evolve.assertj.PromotionAssert.assertThatPromotion;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class ApprovalTest extends InWorkshop {
  private String pending() {
    Decision decision = shop.harness().promote(Proposal.of(shop.teach(Topic.UNIT, 10), Tier.RULES));
    assertThatPromotion(decision).awaitsApproval();
    return decision.contentDigest();
  }

  @Test
  void anApprovalCoversOnlyTheContentThatWasMeasured() {
    Proposal proposal = Proposal.of(shop.teach(Topic.UNIT, 10), Tier.RULES);
    String digest = shop.harness().promote(proposal).contentDigest();
    assertThatThrownBy(() -> shop.harness().approve("0" + digest))
        .hasMessageContaining("awaits approval");

    shop.edit("AGENTS.md", "polite", "curt");
    assertThatPromotion(shop.harness().approve(digest)).changesNoFile().because("has changed");

    shop.harness().reject(shop.harness().promote(proposal).contentDigest(), "Too strict.");
    assertThat(shop.harness().status().pending()).isEmpty();
    assertThatPromotion(shop.harness().promote(proposal)).isRefusedBy(Guard.NEGATIVE_EVIDENCE);
  }

  @Test
  void anApprovalWaitsForAFreezeToBeLifted() {
    String digest = pending();
    shop.harness().freeze("rules");
    assertThatPromotion(shop.harness().approve(digest)).isRefusedBy(Guard.ZONES);

    shop.harness().unfreeze("rules");
    assertThatPromotion(shop.harness().approve(digest)).isPromoted();
    assertThat(shop.harness().status().pending()).isEmpty();
  }

  @Test
  void aLessonThatWasRejectedMeanwhileIsNotApproved() {
    String digest = pending();
    shop.harness().reject(shop.teach(Topic.UNIT, 0), "No.");

    assertThatPromotion(shop.harness().approve(digest)).isRefusedBy(Guard.NEGATIVE_EVIDENCE);
  }

  @Test
  void anApprovalKeepsToTheRate() {
    String digest = pending();
    shop.promote(shop.teach(Topic.ZONE, 5));
    shop.harness().rollBack("This leaves the files as they were measured.");

    assertThatPromotion(shop.harness().approve(digest)).isRefusedBy(Guard.RATE);
  }
}
