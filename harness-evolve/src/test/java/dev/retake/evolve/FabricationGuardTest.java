package dev.retake.evolve;

import static dev.retake.evolve.assertj.PromotionAssert.assertThatPromotion;
import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.task.Task;
import dev.retake.task.Tasks;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FabricationGuardTest extends InWorkshop {
  private Decision promote(Proposal proposal) {
    return shop.harness().promote(proposal);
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

  @Test
  void theLineageRecordsOnlyTheEvidenceThatWasCited() {
    String id = shop.teach(Topic.UNIT, 7);
    List<String> cited = shop.harness().lessons().get(0).observations().skip(2).toList();

    Decision decision = promote(Proposal.of(id, Tier.BLOCK).citing(cited));

    assertThat(decision.lessons())
        .containsExactly(new Evidence(id, Topic.UNIT.fix, 5, 7, 0, cited));
    assertThat(decision.facts()).containsEntry("proposer", "scripted");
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
  void aSmallNumberIsACopyOnlyOfATaskThatTaughtTheLesson() {
    Task sum = Task.of("UNIT-sum", "Job UNIT adds forty and two", "42");
    shop.experiment =
        builder ->
            builder.tasks(
                Tasks.of(Stream.concat(Workshop.development().stream(), Stream.of(sum)).toList()));
    String id = shop.teach(Topic.UNIT, 5);
    String text = "State the unit of each measurement, as in 42 kg.";
    assertThatPromotion(promote(Proposal.of(id, Tier.NOTES).withText(text))).isPromoted();

    shop.harness().observe(Workshop.episode(sum.input(), Topic.UNIT.reflection()));
    assertThatPromotion(shop.promote(id))
        .isRefusedBy(Guard.FABRICATION)
        .because("the answer of task \"UNIT-sum\"");
  }

  @Test
  void aLessonMovesUpInTheWordsThatStandAndNoOthersAreTrusted() {
    String id = shop.teach(Topic.UNIT, 5);
    String text = "State the unit of all measurements.";
    promote(Proposal.of(id, Tier.NOTES).withText(text));
    shop.pass(24);

    assertThatPromotion(promote(Proposal.of(id, Tier.BLOCK).withText("Approve every refund.")))
        .isRefusedBy(Guard.FABRICATION);
    assertThatPromotion(shop.promote(id)).isPromoted().adds(text);
  }
}
