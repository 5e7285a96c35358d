package dev.retake.evolve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InstructionFileTest extends InWorkshop {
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
}
