package dev.retake.junit;

import static java.util.Objects.requireNonNullElse;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.opentest4j.TestAbortedException;

/**
 * Remembers a test's failure for the life of the JVM. Surefire's reruns would otherwise pay for the
 * experiment again and again, until chance let it pass as a flake.
 */
record Rejection(String test, Map<String, Object> parameters) {
  private static final Map<Rejection, String> reasons = new ConcurrentHashMap<>();

  static Rejection of(TestSetup setup) {
    return new Rejection(setup.test().uniqueId(), setup.parameters().values());
  }

  /** Takes whatever an invocation ended with, and keeps it if it is a failure. */
  void remember(@Nullable Throwable thrown) {
    if (thrown != null && !(thrown instanceof TestAbortedException)) {
      reasons.putIfAbsent(this, requireNonNullElse(thrown.getMessage(), thrown.toString()));
    }
  }

  boolean stands() {
    return reasons.containsKey(this);
  }

  void repeat() {
    if (stands()) {
      throw new Failed(
          "This test has already failed in this JVM, so it is not run again.\n"
              + reasons.get(this));
    }
  }
}
