package dev.retake.input;

import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.zip.GZIPInputStream;

/** A file or classpath resource. A name that ends in {@code .gz} is unpacked. */
public final class Source {
  private final String name;
  private final Opener opener;
  private final Path folder;

  private interface Opener {
    InputStream open() throws IOException;
  }

  private Source(String name, Opener opener, Path folder) {
    this.name = name;
    this.opener = opener;
    this.folder = folder;
  }

  public static Source of(Path file) {
    if (!Files.exists(file)) {
      throw new BadInputException(file + ": there is no such file. Check the path.");
    }
    if (Files.isDirectory(file)) {
      throw new BadInputException(file + ": this is a folder. Name a file.");
    }
    Opener opener =
        () -> {
          if (Files.size(file) > BoundedReader.LARGEST_FILE) {
            throw BoundedReader.tooLarge();
          }
          return Files.newInputStream(file);
        };
    return new Source(file.toString(), opener, file.resolveSibling(""));
  }

  public static Source of(String name, URL resource) {
    Path folder = fileOf(resource).map(file -> file.resolveSibling("")).orElse(Path.of(""));
    return new Source(name, resource::openStream, folder);
  }

  /** The file or folder behind a classpath resource, unless it is in a jar. */
  public static Optional<Path> fileOf(URL resource) {
    try {
      return resource.getProtocol().equals("file")
          ? Optional.of(Path.of(resource.toURI()))
          : Optional.empty();
    } catch (URISyntaxException e) {
      return Optional.empty();
    }
  }

  /** This source, where every reading fails before it hands out a byte that has changed. */
  public Source pinned() {
    List<Long> checksums = new ArrayList<>();
    return new Source(name, () -> new PinnedStream(opener.open(), checksums), folder);
  }

  public String name() {
    return name;
  }

  /** What paths inside this source are relative to. */
  public Path folder() {
    return folder;
  }

  /** The ending that tells the format, such as {@code jsonl} for {@code tasks.JSONL.gz}. */
  String ending() {
    String plain = name.toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
    return plain.substring(plain.lastIndexOf('.') + 1);
  }

  InputStream open() throws IOException {
    InputStream bytes = opener.open();
    try {
      boolean packed = name.toLowerCase(Locale.ROOT).endsWith(".gz");
      return packed ? new GZIPInputStream(bytes, 1 << 16) : bytes;
    } catch (IOException e) {
      bytes.close();
      throw e;
    }
  }
}
