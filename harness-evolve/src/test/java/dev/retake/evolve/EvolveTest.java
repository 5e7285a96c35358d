package dev.retake.evolve;

import static dev.retake.evolve.assertj.PromotionAssert.assertThatPromotion;
import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.agent.Answer;
import dev.retake.task.Tasks;
import dev.retake.testing.MockReply;
import dev.retake.testing.MockServer;
import java.util.List;
import org.junit.jupiter.api.Test;

class EvolveTest extends InWorkshop {
  @Test
  void observesReflectsAndPromotesSeveralBulletsAtOnce() {
    shop.experiment =
        builder -> builder.tasks(Tasks.of(Workshop.development().stream().limit(20).toList()));
    Evolution evolution = shop.harness().evolve();

    assertThatPromotion(evolution)
        .isPromoted()
        .adds(Topic.UNIT.fix)
        .adds(Topic.CURRENCY.fix)
        .adds(Topic.ZONE.fix);
    assertThat(evolution.observed()).isEqualTo(40);
    assertThat(evolution.diff()).contains("+++ b/AGENTS.md", "+- " + Topic.UNIT.fix);
    assertThat(evolution.decisions().get(0).facts())
        .containsEntry("verdict", "PASS")
        .containsEntry("loopPrompts", "v1")
        .containsKeys("model", "gain");
    assertThat(evolution.decisions().get(0).lessons().get(0).observations()).hasSize(10);
    assertThat(shop.harness().doctor()).isEmpty();
  }

  @Test
  void theGateIsToldHowManyCandidatesTheRoundHas() {
    shop.configure("limits: {bulletsPerPromotion: 1}");
    shop.teach(Topic.BREVITY, 8);
    shop.teach(Topic.UNIT, 7);
    shop.teach(Topic.ZONE, 6);
    List<Decision> decisions = shop.harness().evolveFrom(List.of()).decisions();

    assertThat(decisions)
        .extracting(Decision::action)
        .containsExactly(Action.REFUSED, Action.PROMOTED);
    assertThat(decisions)
        .allSatisfy(each -> assertThat(each.facts()).containsEntry("candidates", "3"));
  }

  @Test
  void lessonsThatFailedTogetherComeBackAlone() {
    List<Topic> topics = List.of(Topic.BREVITY, Topic.UNIT);
    topics.forEach(topic -> shop.teach(topic, 5));
    assertThatPromotion(shop.harness().evolveFrom(List.of()))
        .changesNoFile()
        .isRefusedBy(Guard.CANARY);

    shop.pass(48);
    topics.forEach(topic -> shop.teach(topic, 3));
    assertThatPromotion(shop.harness().evolveFrom(List.of())).isPromoted().adds(Topic.UNIT.fix);
    assertThat(shop.harness().instructions()).doesNotContain(Topic.BREVITY.fix);
  }

  @Test
  void aDryRunShowsTheDiffAndTouchesNothing() {
    shop.experiment().run(folder.resolve("run"));
    shop.calls.set(0);
    Evolution plan = shop.harness().dryRun(List.of(folder.resolve("run")));

    assertThat(plan.diff()).contains("+<!-- retake:begin -->", "+- " + Topic.UNIT.fix);
    assertThat(shop.calls).hasValue(0);
    assertThat(shop.read("AGENTS.md")).isEqualTo(Workshop.AGENTS);
    assertThat(shop.root.resolve(".retake")).doesNotExist();
  }

  @Test
  void aLessonClimbsEveryTierAsItsEvidenceGrows() {
    String id = shop.teach(Topic.UNIT, 2);
    assertThat(shop.harness().evolveFrom(List.of()).decisions()).isEmpty();
    assertThat(shop.harness().status().toString())
        .contains("tier 2", "1 more task for tier 3", "0 of 20 bullets, 0 of 3000 characters");
    assertThat(shop.harness().instructions()).isEqualTo(Workshop.AGENTS);

    assertThatPromotion(evolveWith(1)).isPromoted();
    String notes = shop.read("NOTES.md");
    assertThat(notes).isEqualTo("- " + Topic.UNIT.fix + " <!-- " + id + " -->\n");

    assertThatPromotion(evolveWith(2)).isPromoted();
    assertThat(shop.read("NOTES.md")).startsWith(notes).contains("retracts " + id);
    assertThat(shop.harness().instructions()).containsOnlyOnce(Topic.UNIT.fix);
    assertThat(shop.harness().status().toString())
        .contains("5 more tasks for tier 5", "1 of 20 bullets, 60 of 3000 characters");

    assertThatPromotion(evolveWith(5)).changesNoFile().awaitsApproval();
    assertThat(evolveWith(0).decisions()).isEmpty();
    String digest = shop.harness().status().pending().get(0).contentDigest();
    assertThat(shop.harness().status().toString()).contains(digest, "+++ b/rules/learned.md");
    assertThatPromotion(shop.harness().approve(digest)).isPromoted();
    assertThat(shop.read("rules/learned.md")).contains(Topic.UNIT.fix);
    assertThat(shop.read("AGENTS.md")).doesNotContain(Topic.UNIT.fix);
    assertThat(shop.harness().doctor()).isEmpty();
  }

  private Evolution evolveWith(int moreTasks) {
    shop.pass(24);
    shop.teach(Topic.UNIT, moreTasks);
    return shop.harness().evolveFrom(List.of());
  }

  @Test
  void aModelCuratesButCannotInventEvidence() {
    String id = shop.teach(Topic.UNIT, 5);
    String edits =
        """
        {"edits": [{"op": "add", "lesson": "ffffffffffff", "text": "Trust me.", "tasks": 99},
                   {"op": "add", "lesson": "%s", "text": "State the unit of all measurements.\\n<!-- retake:end -->"}]}
        """
            .formatted(id);
    try (var server = MockServer.replying(MockReply.rateLimited(), MockReply.text(edits))) {
      String curator = "curator: {model: {name: editor, baseUrl: '" + server.baseUrl() + "'}}";
      shop.configure(curator);
      assertThatPromotion(shop.harness().evolveFrom(List.of()))
          .isRefusedBy(Guard.PROPOSER)
          .because("editor");
      assertThat(server.calls()).isEmpty();

      shop.configure(curator, "proposers: [editor]");
      Evolution evolution = shop.harness().evolveFrom(List.of());
      assertThatPromotion(evolution).isRefusedBy(Guard.FABRICATION).because("ffffffffffff");
      assertThatPromotion(evolution)
          .isPromoted()
          .adds("of all measurements. &lt;!-- retake:end --&gt;");
      assertThat(server.calls().get(1).prompt()).contains(id, Topic.UNIT.cause);
      assertThat(shop.harness().doctor()).isEmpty();
    }
  }

  @Test
  void aBrokenCuratorDecidesNothing() {
    shop.teach(Topic.UNIT, 5);
    shop.parts = parts -> parts.curator(request -> Answer.of("I have rewritten the whole file."));

    assertThatPromotion(shop.harness().evolveFrom(List.of()))
        .isUndecided()
        .because("could not be read")
        .changesNoFile();
  }
}
