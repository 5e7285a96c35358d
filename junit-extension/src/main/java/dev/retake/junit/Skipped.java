package dev.retake.junit;

import org.opentest4j.TestAbortedException;

/** Aborts an invocation without a stack trace, which would say nothing and cost much. */
final class Skipped extends TestAbortedException {
  private static final long serialVersionUID = 1;

  Skipped(String message) {
    super(message);
  }

  @Override
  public synchronized Throwable fillInStackTrace() {
    return this;
  }
}
