package dev.retake.check.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/** Finds a test's own processes by an argument that no other has. */
final class Processes {
  private Processes() {}

  static String uniqueSeconds() {
    return "60." + ThreadLocalRandom.current().nextLong(Long.MAX_VALUE);
  }

  static boolean exists(String argument) {
    return ProcessHandle.allProcesses()
        .anyMatch(
            each -> List.of(each.info().arguments().orElse(new String[0])).contains(argument));
  }

  /** A killed process takes a moment to go, though far less than it would have slept. */
  static void assertGone(String argument) throws InterruptedException {
    for (int tries = 0; tries < 200 && exists(argument); tries++) {
      Thread.sleep(50);
    }
    assertThat(exists(argument)).as("a process with the argument " + argument).isFalse();
  }
}
