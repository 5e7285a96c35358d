package dev.retake.junit;

import org.opentest4j.AssertionFailedError;

/** Fails an invocation without a stack trace, which would only bury the verdict. */
final class Failed extends AssertionFailedError {
  private static final long serialVersionUID = 1;

  Failed(String message) {
    super(message);
  }

  @Override
  public synchronized Throwable fillInStackTrace() {
    return this;
  }
}
