package dev.retake.junit;

import org.jspecify.annotations.Nullable;

/** What one of a test's JUnit invocations does. */
abstract class Part {
  private final String name;

  Part(String name) {
    this.name = name;
  }

  final String name() {
    return name;
  }

  /** Whether the {@code @BeforeEach} and {@code @AfterEach} methods run for it. */
  abstract boolean usesFixtures();

  abstract void execute(TestCall call) throws Exception;

  /** JUnit is about to make its instance. */
  void selected() {}

  /** It has ended, fixtures included; with null if it passed. */
  void ended(@Nullable Throwable thrown) {}
}
