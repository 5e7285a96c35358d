package dev.retake.junit;

import java.nio.file.Path;

/** What runs the tests, whose habits paths and advice follow. */
enum BuildTool {
  MAVEN("target", "mvn test -Dtest='%s#%s'"),
  GRADLE("build", "gradle test --rerun --tests '%s.%s'");

  private final String output;
  private final String command;

  BuildTool(String output, String command) {
    this.output = output;
    this.command = command;
  }

  /** Gradle sets this property in each test JVM. Anything else is treated as Maven. */
  static BuildTool running() {
    return System.getProperty("org.gradle.test.worker") == null ? MAVEN : GRADLE;
  }

  Path reports() {
    return Path.of(output, "retake");
  }

  String commandToRun(TestMethod test) {
    return command.formatted(test.className().replaceFirst(".*\\.", ""), test.method().getName());
  }
}
