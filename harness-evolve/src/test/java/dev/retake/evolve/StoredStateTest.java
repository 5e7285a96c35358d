package dev.retake.evolve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StoredStateTest extends InWorkshop {
  private static final String LINEAGE = ".retake/harness/lineage.jsonl";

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
