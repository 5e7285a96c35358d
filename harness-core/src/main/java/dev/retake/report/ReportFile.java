package dev.retake.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.ThreadLocalRandom;

/** Writes a report whole or not at all, so that a failure leaves the earlier one in place. */
final class ReportFile {
  private ReportFile() {}

  interface Content {
    void writeTo(Writer out) throws IOException;
  }

  static void write(Path file, Content content) {
    Path draft =
        file.resolveSibling(
            "."
                + file.getFileName()
                + "."
                + Long.toHexString(ThreadLocalRandom.current().nextLong()));
    try {
      Files.createDirectories(file.toAbsolutePath().resolve("..").normalize());
      // Unlike Files.newBufferedWriter, this doesn't fail on half of a surrogate pair in an answer.
      try (Writer out =
          new BufferedWriter(
              new OutputStreamWriter(Files.newOutputStream(draft), UTF_8), 1 << 16)) {
        content.writeTo(out);
      }
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw new UncheckedIOException(file + " can't be written: " + e, e);
    } finally {
      draft.toFile().delete();
    }
  }
}
