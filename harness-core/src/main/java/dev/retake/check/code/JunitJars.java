package dev.retake.check.code;

import java.net.URISyntaxException;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds JUnit for tests that use it, among the jars that Retake itself runs with. */
final class JunitJars {
  private static final List<String> NEEDED =
      List.of(
          "org.junit.jupiter.api.Test",
          "org.junit.jupiter.engine.JupiterTestEngine",
          "org.junit.platform.commons.JUnitException",
          "org.junit.platform.engine.TestEngine",
          "org.junit.platform.launcher.Launcher",
          "org.opentest4j.AssertionFailedError");
  private static final List<String> USEFUL =
      List.of(
          "org.apiguardian.api.API",
          "org.junit.jupiter.params.ParameterizedTest",
          "org.assertj.core.api.Assertions");

  // Any other jar may be an application's own, with task files in it.
  private static final Pattern LIBRARY =
      Pattern.compile("(junit|opentest4j|apiguardian|assertj)-.*\\.jar");

  /** Empty unless all that is needed is there. */
  static final List<Path> FOUND =
      NEEDED.stream().allMatch(name -> jarOf(name).isPresent())
          ? Stream.concat(NEEDED.stream(), USEFUL.stream())
              .flatMap(name -> jarOf(name).stream())
              .distinct()
              .toList()
          : List.of();

  private JunitJars() {}

  private static Optional<Path> jarOf(String className) {
    try {
      CodeSource source =
          Class.forName(className, false, JunitJars.class.getClassLoader())
              .getProtectionDomain()
              .getCodeSource();
      return Optional.ofNullable(source == null ? null : Path.of(source.getLocation().toURI()))
          .filter(jar -> LIBRARY.matcher(String.valueOf(jar.getFileName())).matches());
    } catch (ClassNotFoundException | LinkageError | URISyntaxException e) {
      return Optional.empty();
    }
  }
}
