package dev.retake.evolve;

import static dev.retake.evolve.assertj.PromotionAssert.assertThatPromotion;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class RollbackTest extends InWorkshop {
  @Test
  void aRollbackUndoesOnePromotionKeepsPeoplesEditsAndCountsAgainstIt() {
    String unit = shop.learn(Topic.UNIT);
    shop.learn(Topic.ZONE);
    shop.edit("AGENTS.md", "Be polite.", "Be kind.");
    shop.edit("AGENTS.md", "<!-- retake:end -->", "- My own rule.\n<!-- retake:end -->\nA footer.");
    shop.harness().rollBack(1, "Customers complained.");

    assertThat(shop.read("AGENTS.md"))
        .contains("Be kind.", "- My own rule.", "A footer.", Topic.ZONE.fix)
        .doesNotContain(Topic.UNIT.fix);
    assertThatPromotion(shop.promote(unit))
        .isRefusedBy(Guard.NEGATIVE_EVIDENCE)
        .because("rolled back in decision #3");
    assertThatThrownBy(() -> shop.harness().rollBack(1, "Again."))
        .hasMessage("Decision #1 is not a promotion that stands. Those are #2.");

    shop.edit("AGENTS.md", "schedules", "timetables");
    assertThat(shop.harness().rollBack("No.").reason()).contains("edited since, and is kept");
    assertThat(shop.read("AGENTS.md")).contains("timetables");
  }

  @Test
  void aPromotionThatAnotherBuildsOnIsRolledBackSecond() {
    String id = shop.teach(Topic.UNIT, 5);
    shop.harness().promote(Proposal.of(id, Tier.NOTES));
    shop.pass(24);
    shop.promote(id);

    assertThatThrownBy(() -> shop.harness().rollBack(1, "No."))
        .hasMessageContaining("#2 builds on #1");
    shop.harness().rollBack("No.");
    assertThat(shop.harness().status().lessons().get(0).tier()).isEqualTo(3);
    shop.harness().demote(id, "No.");
    assertThat(shop.harness().instructions()).isEqualTo(Workshop.AGENTS);
    assertThat(shop.read("NOTES.md")).hasLineCount(4);
    assertThat(shop.harness().doctor()).isEmpty();
  }

  @Test
  void aDamagedLedgerStopsNoRollback() {
    String id = shop.learn(Topic.UNIT);
    shop.edit(".retake/harness/ledger.jsonl", "\"scores\"", "scores");

    shop.harness().rollBack("Customers complained.");

    assertThat(shop.read("AGENTS.md")).isEqualTo(Workshop.AGENTS);
    shop.edit(".retake/harness/ledger.jsonl", "scores", "\"scores\"");
    assertThatPromotion(shop.promote(id)).because("48 more hours and 3 new observations");
  }
}
