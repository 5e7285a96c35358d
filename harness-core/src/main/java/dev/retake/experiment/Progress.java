package dev.retake.experiment;

import dev.retake.trial.Plan;
import dev.retake.trial.Trial;
import java.io.Console;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Shows how far a run has come: on a terminal as one live line, elsewhere as plain lines that grow
 * rarer. A short run shows nothing.
 */
public final class Progress implements RunListener {
  private static final long TICK_MS = 250;
  private static final long QUIET_LIVE_MS = 1_000;
  private static final long QUIET_PLAIN_MS = 10_000;
  // CI services end a job that says nothing for ten minutes.
  private static final long LONGEST_PAUSE_MS = 120_000;
  // The line is drawn with wrapping off, so that a narrow terminal cuts it instead of scrolling.
  private static final String LIVE = "\r\033[K\033[?7l%s\033[?7h\r";
  private static final String ERASE = "\r\033[K";

  private final PrintStream out;
  private final boolean live;
  private final LongSupplier clockMs;
  private @Nullable ProgressLine line;
  private @Nullable ScheduledExecutorService timer;
  private long startedAt;
  private long nextAt;
  private boolean drawn;

  Progress(PrintStream out, boolean live, LongSupplier clockMs) {
    this.out = out;
    this.live = live;
    this.clockMs = clockMs;
  }

  /** Writes to standard error. Follows one run at a time. */
  public static Progress onStandardError() {
    boolean live =
        onTerminal() && System.getenv("CI") == null && !"dumb".equals(System.getenv("TERM"));
    return new Progress(System.err, live, () -> System.nanoTime() / 1_000_000);
  }

  @SuppressWarnings("SystemConsoleNull")
  private static boolean onTerminal() {
    Console console = System.console();
    if (console == null || isErrorRedirected()) {
      return false;
    }
    try {
      // Java 22 to 24 have a console even when output is redirected.
      return Boolean.TRUE.equals(Console.class.getMethod("isTerminal").invoke(console));
    } catch (ReflectiveOperationException beforeJava22) {
      return true;
    }
  }

  /** A console shows only that standard input and output are a terminal. */
  private static boolean isErrorRedirected() {
    try {
      return !Files.isSameFile(Path.of("/dev/stdout"), Path.of("/dev/stderr"));
    } catch (IOException onWindows) {
      return false;
    }
  }

  @Override
  public synchronized void started(Plan plan) {
    closed();
    line = new ProgressLine(plan);
    startedAt = clockMs.getAsLong();
    nextAt = live ? QUIET_LIVE_MS : QUIET_PLAIN_MS;
    timer =
        Executors.newSingleThreadScheduledExecutor(
            ticks -> {
              var thread = new Thread(ticks, "retake-progress");
              thread.setDaemon(true);
              return thread;
            });
    var unused = timer.scheduleWithFixedDelay(this::tick, TICK_MS, TICK_MS, TimeUnit.MILLISECONDS);
  }

  @Override
  public synchronized void restored(Trial trial) {
    if (line != null) {
      line.add(trial, false);
    }
  }

  @Override
  public synchronized void ended(Trial trial) {
    if (line != null) {
      line.add(trial, true);
      if (line.allEnded()) {
        closed();
      }
    }
  }

  synchronized void tick() {
    long elapsed = clockMs.getAsLong() - startedAt;
    if (line == null || elapsed < nextAt) {
      return;
    }
    if (live) {
      out.print(LIVE.formatted(line.after(elapsed)));
      drawn = true;
    } else {
      out.println("retake: " + line.after(elapsed));
      nextAt = elapsed + Math.min(elapsed, LONGEST_PAUSE_MS);
    }
    out.flush();
  }

  /** Takes the live line away. Call it before printing results while the run is still open. */
  @Override
  public synchronized void closed() {
    if (timer != null) {
      timer.shutdown();
    }
    if (drawn) {
      out.print(ERASE);
      out.flush();
    }
    timer = null;
    line = null;
    drawn = false;
  }
}
