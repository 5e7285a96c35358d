package dev.retake.input;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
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
    return new Source(file.toString(), () -> Files.newInputStream(file), file.resolveSibling(""));
  }

  public static Source of(String name, URL resource) {
    return new Source(name, resource::openStream, Path.of(""));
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
    return name.toLowerCase(Locale.ROOT).endsWith(".gz") ? new GZIPInputStream(bytes) : bytes;
  }
}
