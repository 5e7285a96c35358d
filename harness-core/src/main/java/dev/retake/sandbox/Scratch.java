package dev.retake.sandbox;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** A temporary folder that a sandbox can read, and that other users of the machine cannot. */
public final class Scratch implements AutoCloseable {
  private final Path parent;
  private final Path path;

  private Scratch(Path parent) throws IOException {
    this.parent = parent;
    this.path = open(Files.createDirectory(parent.resolve("files")), true);
  }

  public static Scratch create() {
    try {
      Scratch scratch = new Scratch(Files.createTempDirectory("retake-").toRealPath());
      Leftovers.add(scratch);
      return scratch;
    } catch (IOException e) {
      throw Job.broken("no temporary folder could be made: " + e);
    }
  }

  public Path path() {
    return path;
  }

  /** Writes a file, in place of whatever had its name. */
  public void write(String name, byte[] content) throws IOException {
    open(Files.write(clear(name), content), false);
  }

  /** Copies a file, or a folder without its content. A link is copied, never followed. */
  public void copy(Path source, String name) throws IOException {
    if (Files.isSymbolicLink(source)) {
      Files.createSymbolicLink(clear(name), Files.readSymbolicLink(source));
    } else if (Files.isDirectory(source)) {
      folder(path.resolve(name));
    } else if (Files.isRegularFile(source)) {
      open(Files.copy(source, clear(name)), Files.isExecutable(source));
    }
  }

  private Path clear(String name) throws IOException {
    Path file = path.resolve(name).normalize();
    if (!file.startsWith(path) || file.equals(path)) {
      throw new IllegalArgumentException(name + " is outside the folder");
    }
    folder(requireNonNull(file.getParent()));
    delete(file.toFile());
    return file;
  }

  /** Makes a real folder: writing through a link that an agent left could reach any file. */
  private void folder(Path folder) throws IOException {
    if (!folder.equals(path)) {
      folder(requireNonNull(folder.getParent()));
      if (!Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
        Files.deleteIfExists(folder);
        open(Files.createDirectory(folder), true);
      }
    }
  }

  private static Path open(Path path, boolean executable) {
    File file = path.toFile();
    file.setReadable(true, false);
    file.setWritable(true);
    if (executable) {
      file.setExecutable(true, false);
    }
    return path;
  }

  @Override
  public void close() {
    delete(parent.toFile());
    Leftovers.remove(this);
  }

  private static void delete(File file) {
    if (Files.isDirectory(file.toPath(), LinkOption.NOFOLLOW_LINKS)) {
      open(file.toPath(), true);
      for (File child : requireNonNullElse(file.listFiles(), new File[0])) {
        delete(child);
      }
    }
    file.delete();
  }
}
