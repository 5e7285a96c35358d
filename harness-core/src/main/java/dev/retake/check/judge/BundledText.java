package dev.retake.check.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The versioned texts that ship with the judge. */
final class BundledText {
  private BundledText() {}

  static String named(String name) {
    try (InputStream bytes = requireNonNull(BundledText.class.getResourceAsStream(name + ".txt"))) {
      return new String(bytes.readAllBytes(), UTF_8).replace("\r\n", "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
