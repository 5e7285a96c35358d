package dev.retake.benchmarks;

import dev.retake.agent.Answer;
import dev.retake.agent.Reflection;
import dev.retake.check.Checks;
import dev.retake.experiment.Experiment;
import dev.retake.gate.Criteria;
import dev.retake.gate.Procedure;
import dev.retake.gate.ProcedureResult;
import dev.retake.gate.TrialSource;
import dev.retake.journal.Journal;
import dev.retake.journal.Manifest;
import dev.retake.report.Results;
import dev.retake.stats.Summary;
import dev.retake.stats.Tally;
import dev.retake.task.Tasks;
import dev.retake.trial.Trial;
import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Each stage from tasks to verdict, warm, on 10,000 tasks in the default three arms. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 4, time = 2)
@Measurement(iterations = 5, time = 1)
@SuppressWarnings("NullAway.Init") // Set up by JMH.
public class EngineBenchmark {
  private static final int TASKS = 10_000;

  private TemporaryFolder scratch;
  private Path taskFile;
  private Experiment experiment;
  private Manifest manifest;
  private List<Trial> trials;

  @Setup
  public void runOnce() throws IOException {
    scratch = new TemporaryFolder();
    taskFile =
        scratch.writeLines(
            "tasks.jsonl",
            TASKS,
            i -> Map.of("id", i, "input", "question " + i, "expected", "yes"));
    experiment =
        Experiment.builder()
            .tasks(Tasks.read(taskFile))
            .agent(
                request ->
                    Answer.of(
                        request.round() > Integer.parseInt(request.task()) % 3 ? "yes" : "no"))
            .reflector(request -> new Reflection("said no", "say yes", ""))
            .check(Checks.exact())
            .build();
    trials = experiment.run(scratch.path("stored")).trials(trial -> true);
    manifest = Manifest.read(scratch.path("stored")).orElseThrow();
  }

  @Setup(Level.Invocation)
  public void clearFolder() throws IOException {
    scratch.clear("out");
  }

  @TearDown
  public void cleanUp() throws IOException {
    scratch.close();
  }

  @Benchmark
  public Tasks readTasks() {
    return Tasks.read(taskFile);
  }

  /** The whole loop, with its journal and summary. */
  @Benchmark
  public Results loop() {
    return experiment.run(scratch.path("out"));
  }

  @Benchmark
  public void writeJournal() {
    try (Journal journal = Journal.open(scratch.path("out"), manifest, List.of(), trial -> {})) {
      trials.forEach(trial -> trial.lines().forEach(round -> journal.append(List.of(round))));
    }
  }

  @Benchmark
  public Results readJournal() {
    return Results.read(scratch.path("stored"));
  }

  @Benchmark
  public Summary statistics() {
    var tally = new Tally(manifest.plan());
    trials.forEach(tally::add);
    return tally.summary();
  }

  /** The gate's decision alone, on a candidate and a baseline that solve the even tasks. */
  @Benchmark
  public ProcedureResult gate() {
    return Procedure.decide(
        Criteria.DEFAULT,
        TASKS,
        new BitSet(),
        new TrialSource() {
          @Override
          public Optional<BitSet> candidate(BitSet wanted, int epoch) {
            var solved = new BitSet();
            wanted.stream().filter(task -> task % 2 == 0).forEach(solved::set);
            return Optional.of(solved);
          }

          @Override
          public boolean baselineReaches(BitSet wanted, int results) {
            return true;
          }

          @Override
          public boolean baselineSolved(int task, int index) {
            return task % 2 == 0;
          }
        });
  }
}
