package dev.retake.sandbox;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Closes the jobs and folders that are still open when the JVM exits. */
final class Leftovers {
  private static final Set<AutoCloseable> OPEN = ConcurrentHashMap.newKeySet();
  private static volatile boolean exiting;

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(Leftovers::closeAll, "retake-sandbox-exit"));
  }

  private Leftovers() {}

  static void add(AutoCloseable open) {
    OPEN.add(open);
  }

  static void remove(AutoCloseable closed) {
    OPEN.remove(closed);
  }

  static boolean exiting() {
    return exiting;
  }

  private static void closeAll() {
    exiting = true;
    for (AutoCloseable open : OPEN) {
      try {
        open.close();
      } catch (Exception e) {
        System.err.println("Retake could not clean up a sandbox: " + e);
      }
    }
  }
}
