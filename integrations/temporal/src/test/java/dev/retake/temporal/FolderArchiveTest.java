package dev.retake.temporal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.input.Secrets;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class FolderArchiveTest {
  @TempDir Path from;
  @TempDir Path to;

  @Test
  void aFolderArrivesAsItWasButForKeys() throws IOException {
    byte[] binary = new byte[256];
    IntStream.range(0, 256).forEach(i -> binary[i] = (byte) i);
    Secrets.register("made-up-key-in-a-file");
    String deep = "src/" + "long".repeat(40);
    Files.write(Files.createDirectories(from.resolve(deep)).resolve("data"), binary);
    Files.createDirectory(from.resolve("empty"));
    Files.writeString(from.resolve("build"), "KEY=made-up-key-in-a-file")
        .toFile()
        .setExecutable(true);
    Files.createSymbolicLink(from.resolve("link"), Path.of("build"));
    Files.writeString(to.resolve("stale"), "");

    FolderArchive.restore(FolderArchive.archive(from), to);

    assertThat(to.toFile().list()).containsExactlyInAnyOrder("src", "empty", "build", "link");
    assertThat(to.resolve(deep + "/data")).hasBinaryContent(binary);
    assertThat(to.resolve("build")).isExecutable().hasContent("KEY=[key]");
    assertThat(Files.readSymbolicLink(to.resolve("link"))).hasToString("build");
  }

  @Test
  void replacingAFolderLeavesWhatItLinksToAlone() throws IOException {
    Path kept = Files.writeString(from.resolve("kept"), "");
    Files.createSymbolicLink(to.resolve("link"), from);

    FolderArchive.delete(to);

    assertThat(to).doesNotExist();
    assertThat(kept).exists();
  }

  @Test
  void aFolderPastTheLimitIsRefused() throws IOException {
    try (var file = new RandomAccessFile(from.resolve("large").toFile(), "rw")) {
      file.setLength(65 << 20);
    }

    assertThatThrownBy(() -> FolderArchive.archive(from))
        .hasMessageContaining("more than 64 MB")
        .hasMessageContaining("use shards");
  }
}
