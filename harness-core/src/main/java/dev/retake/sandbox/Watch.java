package dev.retake.sandbox;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Measures an answer's time and memory. Its time is what it spends running or asleep, and not what
 * it spends waiting for a processor. Linux tells these apart; elsewhere all time counts as sleep.
 */
final class Watch {
  static final Duration INTERVAL = Duration.ofMillis(100);

  private static final Pattern MEMORY = Pattern.compile("(?m)^Pss_(?:Anon|Shmem):\\s+(\\d+) kB");
  private static final long NANOS_PER_TICK = 10_000_000;

  /**
   * Totals for all of an answer's processes.
   *
   * @param waits for each thread, how long it has waited for a processor, less any wait it is in
   * @param awake whether any thread is running, or waiting to
   */
  private record Sample(long cpuNanos, Map<String, Long> waits, boolean awake, long memoryBytes) {}

  private final long begin = System.nanoTime();
  private final Supplier<List<ProcessHandle>> processes;
  private @Nullable Sample last;
  private long sampled = begin;
  private long charged;

  Watch(Supplier<List<ProcessHandle>> processes) {
    this.processes = processes;
  }

  /** Takes a sample if one is due, so a quick answer is never sampled at all. */
  void update() {
    if (System.nanoTime() - sampled < INTERVAL.toNanos()) {
      return;
    }
    Sample sample = sample();
    long now = System.nanoTime();
    // The first counters include start-up, so the stretch before them is not charged.
    if (last != null) {
      charged += spent(last, sample, now - sampled);
    }
    last = sample;
    sampled = now;
  }

  private static long spent(Sample before, Sample after, long clock) {
    long running = Math.min(clock, Math.max(0, after.cpuNanos() - before.cpuNanos()));
    if (after.awake()) {
      return running;
    }
    long waited =
        after.waits().entrySet().stream()
            .mapToLong(
                thread -> thread.getValue() - before.waits().getOrDefault(thread.getKey(), 0L))
            .max()
            .orElse(0);
    // After a very late sample, the answer may be asleep only because it has finished.
    return Math.max(running, Math.min(clock - waited, 2 * INTERVAL.toNanos()));
  }

  private Sample sample() {
    Map<String, Long> waits = new HashMap<>();
    long ticks = 0;
    long memory = 0;
    boolean awake = false;
    for (ProcessHandle process : processes.get()) {
      String tasks = process.pid() + "/task/";
      for (String thread : requireNonNullElse(new File("/proc", tasks).list(), new String[0])) {
        awake |= status(tasks + thread)[0].equals("R");
        String[] times = Host.proc(tasks + thread + "/schedstat").split(" ", -1);
        waits.put(thread, times.length > 2 ? Long.parseLong(times[1]) : 0);
      }
      // User and system time: its own, and that of the children that have ended.
      ticks +=
          Arrays.stream(status(Long.toString(process.pid())))
              .skip(11)
              .limit(4)
              .mapToLong(Long::parseLong)
              .sum();
      Matcher sizes = MEMORY.matcher(Host.proc(process.pid() + "/smaps_rollup"));
      memory += sizes.results().mapToLong(size -> Long.parseLong(size.group(1)) << 10).sum();
    }
    return new Sample(ticks * NANOS_PER_TICK, waits, awake, memory);
  }

  /** The fields of a stat file that follow the program's name. */
  private static String[] status(String task) {
    String line = Host.proc(task + "/stat");
    return line.substring(line.lastIndexOf(')') + 1).strip().split(" ", -1);
  }

  Duration charged() {
    return Duration.ofNanos(charged);
  }

  Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - begin);
  }

  long memoryBytes() {
    return last == null ? 0 : last.memoryBytes();
  }
}
