package dev.retake.sandbox;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Measures an answer's time and memory. Its time is the clock's, less what it spent waiting for a
 * processor; Linux tells that, and elsewhere nothing is taken off.
 */
final class Watch {
  static final Duration INTERVAL = Duration.ofMillis(100);

  private static final Pattern MEMORY = Pattern.compile("(?m)^Pss_(?:Anon|Shmem):\\s+(\\d+) kB");

  private record Times(long running, long waiting) {}

  private final long begin = System.nanoTime();
  private final Supplier<List<ProcessHandle>> processes;
  private Map<String, Times> threads = Map.of();
  private long sampled = begin;
  private boolean first = true;
  private long running;
  private long waiting;
  private long memory;

  Watch(Supplier<List<ProcessHandle>> processes) {
    this.processes = processes;
  }

  /** Takes a sample if one is due, so a quick answer is never sampled at all. */
  void update() {
    if (System.nanoTime() - sampled < INTERVAL.toNanos()) {
      return;
    }
    Map<String, Times> now = new HashMap<>();
    memory = 0;
    for (ProcessHandle process : processes.get()) {
      Matcher sizes = MEMORY.matcher(Host.proc(process.pid() + "/smaps_rollup"));
      while (sizes.find()) {
        memory += Long.parseLong(sizes.group(1)) << 10;
      }
      String tasks = process.pid() + "/task/";
      for (String thread : requireNonNullElse(new File("/proc", tasks).list(), new String[0])) {
        String[] times = Host.proc(tasks + thread + "/schedstat").split(" ", -1);
        if (times.length > 2) {
          now.put(thread, new Times(Long.parseLong(times[0]), Long.parseLong(times[1])));
        }
      }
    }
    sampled = System.nanoTime();
    if (first) {
      // The counters so far include start-up, so this stretch is not charged.
      waiting = sampled - begin;
      first = false;
    } else {
      count(now);
    }
    threads = now;
  }

  private void count(Map<String, Times> now) {
    long longestWait = 0;
    for (Map.Entry<String, Times> thread : now.entrySet()) {
      Times before = threads.getOrDefault(thread.getKey(), new Times(0, 0));
      running += thread.getValue().running() - before.running();
      longestWait = Math.max(longestWait, thread.getValue().waiting() - before.waiting());
    }
    waiting += longestWait;
  }

  /** Threads that keep each other waiting earn no credit, since their running time counts. */
  Duration charged() {
    long clock = sampled - begin;
    return Duration.ofNanos(Math.max(clock - waiting, Math.min(clock, running)));
  }

  Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - begin);
  }

  long memoryBytes() {
    return memory;
  }
}
