package dev.retake.evolve;

import static dev.retake.evolve.assertj.PromotionAssert.assertThatPromotion;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.testing.Needs;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KeepingTest extends InWorkshop {
  private static final String LINEAGE = ".retake/harness/lineage.jsonl";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "No line end",
        "\uFEFFOne\r\n二 \r\n\r\n",
        "Mixed\r\nends\n",
        "Above\r\n  <!-- retake:begin -->\r\n- Mine.\r\n<!-- retake:end -->\nBelow"
      })
  void bytesOutsideTheBlockStayAndARollbackRestoresAll(String original) {
    shop.write("AGENTS.md", original);
    String id = shop.learn(Topic.UNIT);
    String bullet =
        "- " + Topic.UNIT.fix + " <!-- " + id + " -->" + (original.contains("\r") ? "\r\n" : "\n");

    assertThat(shop.read("AGENTS.md")).contains(bullet);
    assertThat(shop.read("AGENTS.md").replace(bullet, "")).startsWith(original);
    shop.harness().rollBack("No.");
    assertThat(shop.read("AGENTS.md")).isEqualTo(original);
  }

  @Test
  void markersInACodeFenceAreOnlyAnExample() {
    String example =
        """
        # Guide
        ```markdown
        <!-- retake:begin -->
        <!-- retake:end -->
        ```
        """;
    shop.write("AGENTS.md", example);

    String id = shop.learn(Topic.UNIT);

    assertThat(shop.read("AGENTS.md")).startsWith(example).contains(id);
  }

  @Test
  void aFileKeepsItsPermissions() throws IOException {
    Needs.that(
        folder.getFileSystem().supportedFileAttributeViews().contains("posix"),
        "POSIX permissions");
    Path file =
        Files.setPosixFilePermissions(
            shop.root.resolve("AGENTS.md"), PosixFilePermissions.fromString("rw-r-----"));
    shop.learn(Topic.UNIT);

    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-r-----");
  }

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

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "AGENTS.md|<!-- retake:end -->|x|AGENTS.md:5: the managed block is damaged",
        "AGENTS.md|Be polite.|<!-- retake:end -->|AGENTS.md:3: the managed block is damaged",
        "AGENTS.md|each measurement|nothing|has been edited",
        "AGENTS.md|- State|- Smuggled. <!-- 0123456789ab -->\\n- State|was never promoted",
        LINEAGE + "|PASS|FAIL|lineage.jsonl:1: the lineage is broken",
        ".retake/harness/ledger.jsonl|\"scores\"|scores|ledger.jsonl:1: this line is damaged",
        ".retake/harness/ledger.jsonl|\"format\":1|\"format\":2|has format 2"
      })
  void theDoctorFindsDamage(String file, String old, String replacement, String finding) {
    shop.learn(Topic.UNIT);
    shop.edit(file, old, replacement.replace("\\n", "\n"));

    assertThat(shop.harness().doctor()).singleElement().asString().contains(finding);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2})
  void removingAnyDecisionBreaksTheLineageAndStopsPromotions(int line) {
    String id = shop.teach(Topic.UNIT, 5);
    IntStream.range(0, 3).forEach(i -> shop.harness().reject(id, "No " + i));
    shop.edit(LINEAGE, shop.read(LINEAGE).lines().toList().get(line) + "\n", "");

    assertThat(shop.harness().doctor())
        .singleElement()
        .asString()
        .contains("the lineage is broken");
    assertThatThrownBy(() -> shop.promote(id)).hasMessageContaining("the lineage is broken");
    assertThat(shop.harness().observe(Workshop.episode("Still heard", Topic.UNIT.reflection())))
        .isTrue();
  }

  @Test
  void storedFormatsStillOpen() throws IOException {
    Files.createDirectories(shop.state(""));
    for (String name : List.of("ledger.jsonl", "lineage.jsonl", "lineage.head", "AGENTS.md")) {
      try (InputStream fixture = getClass().getResourceAsStream("format-1/" + name)) {
        Files.copy(
            fixture,
            name.endsWith(".md") ? shop.root.resolve(name) : shop.state(name),
            StandardCopyOption.REPLACE_EXISTING);
      }
    }
    shop.write(".retake/harness/ledger.key", "any");
    Harness harness = shop.harness();

    assertThat(harness.doctor()).isEmpty();
    assertThat(harness.lessons())
        .extracting(Lesson::text)
        .containsExactly(Topic.UNIT.fix, Topic.ZONE.fix);
    assertThat(harness.lineage())
        .extracting(Decision::action)
        .containsExactly(Action.PROMOTED, Action.REFUSED, Action.REJECTED);
    assertThat(harness.status().lessons().get(0).next()).isEqualTo("5 more tasks for tier 5");
    harness.rollBack("No.");
    assertThat(shop.read("AGENTS.md")).isEqualTo(Workshop.AGENTS);
  }
}
