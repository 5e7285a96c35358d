package dev.retake.evolve.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.retake.input.BadInputException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;

/** Reads and replaces whole text files. A reader sees the old content or the new, never a part. */
public final class Disk {
  private Disk() {}

  /** A file's text; empty if there is no such file. */
  public static String read(Path file) {
    try {
      return Files.exists(file) ? Files.readString(file) : "";
    } catch (CharacterCodingException e) {
      throw new BadInputException(file + ": it is not UTF-8 text. Save it as UTF-8.", e);
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    }
  }

  public static void replace(Path file, String text) {
    stage(file, text);
    publish(file);
  }

  /** Writes the new content beside the file, which is where a full or read-only disk shows. */
  public static void stage(Path file, String text) {
    Path staged = staged(file);
    try {
      Files.createDirectories(staged.toAbsolutePath().resolve("..").normalize());
      Files.deleteIfExists(staged);
      try (var out = new FileOutputStream(staged.toFile())) {
        var access = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        if (access != null && Files.exists(file)) {
          Files.setPosixFilePermissions(staged, access.readAttributes().permissions());
        }
        out.write(text.getBytes(UTF_8));
        out.getFD().sync();
      }
    } catch (IOException e) {
      throw unwritable(file, e);
    }
  }

  /** Puts the staged content in the file's place. */
  public static void publish(Path file) {
    try {
      Files.move(staged(file), file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw unwritable(file, e);
    }
  }

  public static UncheckedIOException unwritable(Path file, IOException cause) {
    return new UncheckedIOException(
        file + " can't be written (" + cause + "). Fix that, then run the command again.", cause);
  }

  private static Path staged(Path file) {
    return file.resolveSibling("." + file.getFileName() + ".retake-new");
  }
}
