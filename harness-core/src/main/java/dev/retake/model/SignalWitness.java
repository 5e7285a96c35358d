package dev.retake.model;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether the whole process group was signalled, as by Ctrl-C, while a command ran.
 *
 * <p>The command can't tell: it may catch the signal and exit with any code, 0 included. Nor can
 * the JVM, which hears of the signal too late, and can't see whom else it reached. So an idle
 * {@code cat} runs beside the command, and dies of whatever is sent to the group.
 */
final class SignalWitness implements AutoCloseable {
  private final @Nullable Process cat = start();

  private static @Nullable Process start() {
    try {
      return new ProcessBuilder("/bin/cat")
          .redirectOutput(ProcessBuilder.Redirect.DISCARD)
          .redirectError(ProcessBuilder.Redirect.DISCARD)
          .start();
    } catch (IOException absent) {
      // As on Windows. The command's exit code is then all that there is to go by.
      return null;
    }
  }

  /** Ends the watch. */
  boolean wasSignalled() throws InterruptedException {
    close();
    return cat != null && cat.waitFor() != 0;
  }

  @Override
  public void close() {
    try {
      if (cat != null) {
        cat.getOutputStream().close();
      }
    } catch (IOException alreadyDead) {
      // Its exit code says why.
    }
  }
}
