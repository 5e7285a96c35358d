package dev.retake.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/** Skips a test that needs more than a JDK. CI looks for these reasons, and fails on them. */
public final class Needs {
  private Needs() {}

  /** A file of the reference material that lies beside the checkout. */
  public static Path shared(String name) {
    Path file = projectRoot().resolveSibling("shared").resolve(name);
    assumeTrue(Files.exists(file), "Needs ../shared/" + name);
    return file;
  }

  /** A program on the PATH. */
  public static Path program(String name) {
    Optional<Path> found =
        Pattern.compile(File.pathSeparator)
            .splitAsStream(System.getenv("PATH"))
            .map(folder -> Path.of(folder, name))
            .filter(Files::isExecutable)
            .findFirst();
    that(found.isPresent(), name);
    return found.orElseThrow();
  }

  /** Any other part of the machine, such as "pytest" or "a working bubblewrap". */
  public static void that(boolean present, String what) {
    assumeTrue(present, "Missing program: " + what);
  }

  public static Path projectRoot() {
    return Path.of(System.getProperty("project.root", "..")).toAbsolutePath().normalize();
  }
}
