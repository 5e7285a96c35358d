package dev.retake.junit;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Checksums of all the code and resources that a test can load. */
final class Classpath {
  private static final Set<String> NOT_CODE =
      Set.of(
          // It holds parameters, such as the budget that is raised in order to resume.
          "junit-platform.properties",
          // Plugins write the time of each build to these.
          "META-INF/build-info.properties",
          "git.properties");
  private static final Map<ClassLoader, Map<String, String>> known = new WeakHashMap<>();

  private Classpath() {}

  /**
   * By a jar's name or a file's path within its folder, so that a checkout may move.
   *
   * @param outputs the folders that runs write to, which a classpath such as "." holds
   */
  static synchronized Map<String, String> checksums(Class<?> test, List<Path> outputs) {
    return known.computeIfAbsent(test.getClassLoader(), loader -> read(loader, outputs));
  }

  private static Map<String, String> read(ClassLoader loader, List<Path> outputs) {
    Map<String, String> checksums = new TreeMap<>();
    try {
      for (Path entry : entries(loader)) {
        if (Files.isDirectory(entry)) {
          addFolder(absolute(entry), outputs, checksums);
        } else if (Files.exists(entry)) {
          checksums.merge(entry.getFileName().toString(), ofJar(entry), String::concat);
        }
      }
    } catch (IOException | URISyntaxException e) {
      throw new UncheckedIOException("The classpath can't be read: " + e, new IOException(e));
    }
    checksums.keySet().removeAll(NOT_CODE);
    return checksums;
  }

  private static Set<Path> entries(ClassLoader loader) throws URISyntaxException {
    Set<Path> entries = new LinkedHashSet<>();
    Stream.of("java.class.path", "jdk.module.path")
        .flatMap(name -> Stream.of(System.getProperty(name, "").split(File.pathSeparator)))
        .filter(entry -> !entry.isEmpty())
        .forEach(entry -> entries.add(Path.of(entry)));
    // JUnit's console launcher, for one, loads the tests through a loader of its own.
    for (ClassLoader each = loader; each != null; each = each.getParent()) {
      if (each instanceof URLClassLoader own) {
        for (URL url : own.getURLs()) {
          if (url.getProtocol().equals("file")) {
            entries.add(Path.of(url.toURI()));
          }
        }
      }
    }
    return entries;
  }

  private static void addFolder(Path folder, List<Path> outputs, Map<String, String> checksums)
      throws IOException {
    List<Path> inside =
        outputs.stream().map(Classpath::absolute).filter(each -> !folder.startsWith(each)).toList();
    try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String name = folder.relativize(file).toString().replace(File.separatorChar, '/');
        if (inside.stream().noneMatch(file::startsWith)) {
          checksums.merge(name, ofFile(file), String::concat);
        }
      }
    }
  }

  private static Path absolute(Path path) {
    return path.toAbsolutePath().normalize();
  }

  private static String ofFile(Path file) throws IOException {
    try (var content = new CheckedInputStream(Files.newInputStream(file), new CRC32())) {
      content.transferTo(OutputStream.nullOutputStream());
      return Long.toHexString(content.getChecksum().getValue());
    }
  }

  /** From its index: that is quick, and the same for a jar that was only packed again. */
  private static String ofJar(Path jar) throws IOException {
    try (var zip = new ZipFile(jar.toFile())) {
      return Long.toHexString(
          zip.stream().mapToLong(entry -> (entry.getCrc() + 1) * entry.getName().hashCode()).sum());
    } catch (ZipException notAJar) {
      return ofFile(jar);
    }
  }
}
