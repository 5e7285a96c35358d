package dev.retake.benchmarks.peers;

import dev.retake.benchmarks.Median;
import dev.retake.benchmarks.TemporaryFolder;
import dev.retake.input.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** A scratch folder in which commands are run and measured. */
final class Bench extends TemporaryFolder {
  static final String JAVA = Path.of(System.getProperty("java.home"), "bin", "java").toString();
  static final String CLASSPATH =
      Path.of("benchmarks/target/benchmarks.jar").toAbsolutePath().toString();

  private static final String LAUNCHER = Path.of("bin/retake").toAbsolutePath().toString();
  static final String JAR = Path.of("harness-cli/target/retake.jar").toAbsolutePath().toString();
  private static final int REPEATS = Integer.getInteger("repeats", 3);

  /** A run's wall time, and the peak resident memory of its largest process. */
  record Cost(double seconds, double megabytes) {
    @Override
    public String toString() {
      return String.format(Locale.ROOT, "%.2f s, %.0f MB", seconds, megabytes);
    }
  }

  /** A command, and what its output must hold to show that it did the whole job. */
  record Command(List<String> words, String proof) {}

  Bench() throws IOException {}

  static Command java(String proof, Object... args) {
    return new Command(
        Stream.concat(Stream.of(JAVA), Stream.of(args).map(Object::toString)).toList(), proof);
  }

  static Command retake(String proof, Object... args) {
    return new Command(
        Stream.concat(Stream.of(LAUNCHER), Stream.of(args).map(Object::toString)).toList(), proof);
  }

  /** Tasks that an echo gets right nine times in ten. */
  Path echoTasks(int count) throws IOException {
    return writeLines(
        "tasks.jsonl",
        count,
        i -> Map.of("id", "t" + i, "input", input(i), "expected", expected(i)));
  }

  static String input(int task) {
    return "Repeat item " + task;
  }

  static String expected(int task) {
    return task % 10 == 0 ? "something else" : input(task);
  }

  /** The median cost of each command. They take turns, so that a busy spell hits all alike. */
  List<Cost> sideBySide(Command... commands) throws IOException, InterruptedException {
    List<List<Cost>> costs =
        Stream.of(commands).<List<Cost>>map(command -> new ArrayList<>()).toList();
    for (int repeat = 0; repeat < REPEATS; repeat++) {
      for (int i = 0; i < commands.length; i++) {
        clear("out");
        costs.get(i).add(run(commands[i]));
      }
    }
    return costs.stream()
        .map(runs -> new Cost(median(runs, Cost::seconds), median(runs, Cost::megabytes)))
        .toList();
  }

  Cost run(Command command) throws IOException, InterruptedException {
    List<String> words = new ArrayList<>(List.of("/usr/bin/time", "-q", "-f", "%M", "-o", "peak"));
    words.addAll(command.words());
    var process =
        new ProcessBuilder(words)
            .directory(path("").toFile())
            .redirectErrorStream(true)
            .redirectOutput(path("log").toFile());
    long start = System.nanoTime();
    process.start().waitFor();
    double seconds = (System.nanoTime() - start) / 1e9;
    String log = Files.readString(path("log"));
    if (!log.contains(command.proof())) {
      throw new IllegalStateException(
          command.words() + " never printed \"" + command.proof() + "\":\n" + Text.tail(log, 3000));
    }
    return new Cost(seconds, Long.parseLong(Files.readString(path("peak")).strip()) / 1024.0);
  }

  private static double median(List<Cost> runs, ToDoubleFunction<Cost> figure) {
    return Median.of(runs.stream().mapToDouble(figure).toArray());
  }
}
