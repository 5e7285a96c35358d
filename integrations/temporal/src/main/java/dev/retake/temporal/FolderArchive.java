package dev.retake.temporal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.retake.input.Secrets;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.apache.commons.io.file.PathUtils;

/**
 * Moves a trial's working directory, so that whoever goes on with the trial finds the agent's
 * edits.
 */
final class FolderArchive {
  private static final long MOST_BYTES = 64 << 20;
  private static final int OWNER_RUNS = 0100;

  private FolderArchive() {}

  static byte[] archive(Path folder) {
    var bytes = new ByteArrayOutputStream();
    try (var tar = new TarArchiveOutputStream(new GZIPOutputStream(bytes), "UTF-8");
        Stream<Path> files = Files.walk(folder)) {
      tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
      long size = 0;
      for (Path file : files.skip(1).toList()) {
        size += Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) ? Files.size(file) : 0;
        if (size > MOST_BYTES) {
          throw new IOException(
              "a trial's folder holds more than "
                  + (MOST_BYTES >> 20)
                  + " MB, which is too much to send after every step; use shards instead");
        }
        add(tar, file, folder.relativize(file).toString().replace(File.separatorChar, '/'));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(folder + " can't be packed: " + e.getMessage(), e);
    }
    return bytes.toByteArray();
  }

  /** Sockets and pipes are left out. */
  private static void add(TarArchiveOutputStream tar, Path file, String name) throws IOException {
    TarArchiveEntry entry;
    byte[] content = {};
    if (Files.isSymbolicLink(file)) {
      entry = new TarArchiveEntry(name, TarConstants.LF_SYMLINK);
      entry.setLinkName(Files.readSymbolicLink(file).toString());
    } else if (Files.isDirectory(file)) {
      entry = new TarArchiveEntry(name + "/");
    } else if (Files.isRegularFile(file)) {
      // This charset maps each byte to itself, so all but a key is kept, in binary files too.
      content = Secrets.redact(Files.readString(file, ISO_8859_1)).getBytes(ISO_8859_1);
      entry = new TarArchiveEntry(name);
      entry.setSize(content.length);
      entry.setMode(entry.getMode() | (Files.isExecutable(file) ? OWNER_RUNS : 0));
    } else {
      return;
    }
    tar.putArchiveEntry(entry);
    tar.write(content);
    tar.closeArchiveEntry();
  }

  /** Replaces the folder with the archive's content. */
  static void restore(byte[] archive, Path folder) {
    delete(folder);
    try (var tar =
        new TarArchiveInputStream(
            new GZIPInputStream(new ByteArrayInputStream(archive)), "UTF-8")) {
      Path root = Files.createDirectories(folder).toRealPath();
      for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
        Path file = root.resolve(entry.getName()).normalize();
        if (!requireNonNull(file.getParent()).toRealPath().startsWith(root)) {
          throw new IOException(entry.getName() + " lies outside the trial's folder");
        }
        if (entry.isSymbolicLink()) {
          Files.createSymbolicLink(file, Path.of(entry.getLinkName()));
        } else if (entry.isDirectory()) {
          Files.createDirectory(file);
        } else {
          Files.copy(tar, file);
          file.toFile().setExecutable((entry.getMode() & OWNER_RUNS) != 0);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(folder + " can't be restored: " + e.getMessage(), e);
    }
  }

  static void delete(Path folder) {
    try {
      PathUtils.deleteDirectory(folder);
    } catch (IOException e) {
      // Absent, or holding something that can't be removed, which restoring then reports.
    }
  }
}
