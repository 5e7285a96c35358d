package dev.retake.evolve;

import static dev.retake.evolve.assertj.PromotionAssert.assertThatPromotion;
import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.input.BadInputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(300)
class KilledPromotionTest extends InWorkshop {
  /** Promotes a lesson in a process of its own, and then waits to be killed. */
  static final class Promoter {
    public static void main(String[] args) throws IOException {
      var shop = new Workshop(Path.of(args[0]));
      shop.pass(24);
      shop.promote(args[1]);
      System.in.read();
    }
  }

  /** A lesson in the notes, whose move to the block has to write two files. */
  private String noted() {
    String id = shop.teach(Topic.UNIT, 5);
    assertThatPromotion(shop.harness().promote(Proposal.of(id, Tier.NOTES))).isPromoted();
    shop.pass(24);
    return id;
  }

  private Process promoter(String id) throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    return new ProcessBuilder(
            java,
            "-XX:TieredStopAtLevel=1",
            "-XX:-UsePerfData",
            "-cp",
            System.getProperty("java.class.path"),
            Promoter.class.getName(),
            shop.root.toString(),
            id)
        .redirectErrorStream(true)
        .redirectOutput(Files.createTempFile(folder, "promoter", ".log").toFile())
        .start();
  }

  private void assertOldOrNew() {
    Harness harness = shop.harness();
    assertThat(harness.doctor()).isEmpty();
    boolean moved =
        harness.lineage().stream().filter(each -> each.action() == Action.PROMOTED).count() == 2;
    assertThat(shop.read("AGENTS.md").contains(Topic.UNIT.fix)).isEqualTo(moved);
    assertThat(shop.read("NOTES.md")).hasLineCount(moved ? 2 : 1);
    assertThat(harness.instructions()).containsOnlyOnce(Topic.UNIT.fix);
  }

  @ParameterizedTest
  @ValueSource(strings = {"trials", "staging", "lineage"})
  void aKillLeavesTheOldStateOrTheNew(String moment) throws Exception {
    String id = noted();
    File lineage = shop.state("lineage.jsonl").toFile();
    long length = lineage.length();
    BooleanSupplier reached =
        () ->
            lineage.length() > length
                || (moment.equals("trials") && shop.state("trials").toFile().list().length > 1)
                || (moment.equals("staging")
                    && Files.exists(shop.root.resolve(".NOTES.md.retake-new")));
    Process process = promoter(id);
    try {
      while (!reached.getAsBoolean() && process.isAlive()) {
        LockSupport.parkNanos(100_000);
      }
      assertThat(process.isAlive()).isTrue();
    } finally {
      process.destroyForcibly().waitFor();
    }

    assertOldOrNew();
    shop.harness().evolveFrom(List.of());
    assertThat(shop.read("AGENTS.md")).containsOnlyOnce(Topic.UNIT.fix);
    assertOldOrNew();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2})
  void aDecisionInTheLineageIsFinishedWhereverItsWriterStopped(int filesWritten) {
    String id = noted();
    Map<String, String> before = new LinkedHashMap<>();
    Stream.of("NOTES.md", "AGENTS.md", ".retake/harness/lineage.head")
        .skip(filesWritten)
        .forEach(file -> before.put(file, shop.read(file)));
    shop.promote(id);
    before.forEach(shop::write);
    shop.edit("AGENTS.md", "polite", "kind");

    assertOldOrNew();
    assertThat(shop.read("AGENTS.md")).contains("Be kind.", Topic.UNIT.fix);
  }

  @Test
  void ofTwoPromotionsAtOnceOneIsTurnedAway() throws Exception {
    String unit = noted();
    String zone = shop.teach(Topic.ZONE, 5);
    Process other = promoter(unit);
    try {
      while (shop.state("trials").toFile().list().length < 2 && other.isAlive()) {
        Thread.sleep(1);
      }
      try {
        assertThatPromotion(shop.promote(zone))
            .as("if the other has ended already")
            .isRefusedBy(Guard.RATE);
      } catch (BadInputException locked) {
        assertThat(locked).hasMessageContaining("another command is changing this harness");
      }
      other.getOutputStream().close();
      assertThat(other.waitFor()).isZero();
    } finally {
      other.destroyForcibly();
    }

    assertOldOrNew();
    assertThat(shop.read("AGENTS.md")).contains(Topic.UNIT.fix).doesNotContain(Topic.ZONE.fix);
  }
}
