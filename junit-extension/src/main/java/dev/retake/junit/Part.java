package dev.retake.junit;

import org.jspecify.annotations.Nullable;

/** What one of a test's JUnit invocations does. */
interface Part {
  String name();

  /** Whether the {@code @BeforeEach} and {@code @AfterEach} methods run for it. */
  boolean usesFixtures();

  void execute(TestCall call) throws Exception;

  /** JUnit is about to make its instance. */
  default void selected() {}

  /** It has ended, fixtures included; with null if it passed. */
  default void ended(@Nullable Throwable thrown) {}
}
