package dev.retake.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class VersionTest {
  @Test
  void printsTheVersionOfTheBuild() {
    Invocation version = Invocation.of("--version");

    assertThat(version.exit()).isZero();
    assertThat(version.out().strip()).matches("retake \\d+\\.\\d+\\.\\d+(-SNAPSHOT)?");
  }
}
