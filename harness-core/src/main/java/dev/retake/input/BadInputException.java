package dev.retake.input;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A mistake in a file or setting. The message says where, what, and how to fix it. */
public final class BadInputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public BadInputException(String message) {
    this(message, null);
  }

  public BadInputException(String message, @Nullable Throwable cause) {
    // The message is the whole story, so a stack trace would only bury it.
    super(message, cause, true, false);
  }

  public static BadInputException unreadable(Path file, IOException cause) {
    return new BadInputException(file + ": it can't be read (" + cause + ").", cause);
  }

  public static BadInputException unusable(Path folder, IOException cause) {
    return new BadInputException(
        folder + ": this folder can't be used (" + cause + "). Name one that can be written.",
        cause);
  }
}
