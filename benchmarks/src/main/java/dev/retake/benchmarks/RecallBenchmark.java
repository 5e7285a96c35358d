package dev.retake.benchmarks;

import dev.retake.evolve.internal.search.KeywordSearch;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time to recall the five best of 100,000 lessons by BM25. The median is the row p0.50. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 5)
@Measurement(iterations = 3, time = 3)
@SuppressWarnings("NullAway.Init") // Set by JMH.
public class RecallBenchmark {
  private static final int LESSONS = 100_000;
  private static final int WORDS_A_LESSON = 14;
  private static final int TASKS = 1_000;
  private static final int BEST = 5;

  @Param({"20", "200"})
  int wordsInTask;

  private KeywordSearch search;
  private List<String> tasks;
  private int next;

  @Setup
  public void index() {
    var random = new SplittableRandom(1);
    search =
        new KeywordSearch(
            Stream.generate(() -> MadeUpWords.sentence(random, WORDS_A_LESSON))
                .limit(LESSONS)
                .toList());
    tasks = Stream.generate(() -> MadeUpWords.sentence(random, wordsInTask)).limit(TASKS).toList();
    if (tasks.stream().anyMatch(task -> search.best(task, BEST).isEmpty())) {
      throw new IllegalStateException("A task recalls nothing, which would flatter the time.");
    }
  }

  @Benchmark
  public List<String> relevantLessons() {
    next = (next + 1) % TASKS;
    return search.best(tasks.get(next), BEST);
  }
}
