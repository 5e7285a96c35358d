package dev.retake.model;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether the whole process group was signalled, as by Ctrl-C, while a command ran.
 *
 * <p>The command can't tell: it may catch the signal and exit with any code, 0 included. Nor can
 * the JVM, which hears of the signal too late, and can't see whom else it reached. So one idle
 * {@code cat} runs beside all commands, and dies of whatever is sent to the group. It ends with the
 * JVM, which closes its input.
 */
final class SignalWitness {
  private static @Nullable SignalWitness latest;

  private final @Nullable Process cat = start();

  private SignalWitness() {}

  /** A witness that has seen no signal yet. */
  static synchronized SignalWitness current() {
    if (latest == null || latest.wasSignalled()) {
      latest = new SignalWitness();
    }
    return latest;
  }

  private static @Nullable Process start() {
    try {
      // Without -u, some cats would hold the byte back.
      return new ProcessBuilder("/bin/cat", "-u")
          .redirectError(ProcessBuilder.Redirect.DISCARD)
          .start();
    } catch (IOException absent) {
      // As on Windows. The command's exit code is then all that there is to go by.
      return null;
    }
  }

  /** Asks for an echo, since a cat with a signal pending still looks alive but can't answer. */
  synchronized boolean wasSignalled() {
    if (cat == null) {
      return false;
    }
    try {
      cat.getOutputStream().write('\n');
      cat.getOutputStream().flush();
      return cat.getInputStream().read() < 0;
    } catch (IOException dead) {
      return true;
    }
  }
}
