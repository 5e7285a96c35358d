package dev.retake.benchmarks;

import dev.retake.evolve.Lesson;
import dev.retake.evolve.internal.ledger.Insight;
import dev.retake.evolve.internal.ledger.Ledger;
import dev.retake.evolve.internal.ledger.Lessons;
import dev.retake.evolve.internal.ledger.Observation;
import dev.retake.evolve.internal.store.Records;
import java.io.BufferedWriter;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;

/**
 * Reflects on a ledger of a million rows, each a task of its own with one reflection. Run it with
 * {@code -Xmx256m}. The argument is how many different reflections there are; by default 100,000.
 */
public final class LedgerBenchmark {
  private static final int ROWS = 1_000_000;
  private static final int MB = 1 << 20;

  private LedgerBenchmark() {}

  public static void main(String[] args) throws IOException {
    int reflections = args.length > 0 ? Integer.parseInt(args[0]) : 100_000;
    Path folder = Files.createTempDirectory("retake-ledger");
    Path file = folder.resolve("ledger.jsonl");
    try {
      write(file, reflections);
      var system =
          (com.sun.management.OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
      long cpu = system.getProcessCpuTime();
      long start = System.nanoTime();
      List<Lesson> lessons =
          Lessons.from(new Ledger(folder), List.of(), Instant.EPOCH, Duration.ofDays(90)).all();
      System.out.printf(
          Locale.ROOT,
          "%,d rows (%d MB) gave %,d lessons on %,d tasks in %.0f s (%.0f CPU-seconds), with a heap"
              + " limit of %d MB.%n",
          ROWS,
          Files.size(file) / MB,
          lessons.size(),
          lessons.stream().mapToLong(Lesson::tasks).sum(),
          (System.nanoTime() - start) / 1e9,
          (system.getProcessCpuTime() - cpu) / 1e9,
          Runtime.getRuntime().maxMemory() / MB);
    } finally {
      Files.deleteIfExists(file);
      Files.delete(folder);
    }
  }

  private static void write(Path file, int reflections) throws IOException {
    var random = new SplittableRandom(1);
    try (BufferedWriter out = Files.newBufferedWriter(file)) {
      for (int row = 0; row < ROWS; row++) {
        var words = new SplittableRandom(row % reflections);
        // One more word each time, so that repeats are near-duplicates and not copies.
        var insight =
            new Insight(
                MadeUpWords.sentence(words, 8),
                MadeUpWords.sentence(words, 13) + " " + MadeUpWords.sentence(random, 1),
                "model",
                Insight.Effect.HELPED);
        String id = HexFormat.of().toHexDigits(random.nextLong());
        out.write(
            Records.write(
                new Observation(
                    id,
                    0,
                    id + id,
                    "class",
                    "reflect",
                    "model",
                    List.of(0.0, 1.0),
                    List.of(false, true),
                    null,
                    "",
                    List.of(),
                    3,
                    900L,
                    new BigDecimal("0.002"),
                    true,
                    List.of(insight))));
        out.write('\n');
      }
    }
  }
}
