package dev.retake.benchmarks;

import dev.retake.report.Figures;
import dev.retake.testing.MockReply;
import dev.retake.testing.MockServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Times one run on one Temporal worker and then on two, as whole processes, against a scripted
 * server that is slow enough for the workers' slots to decide the time. Run it from the project's
 * root, after {@code mvn package}, with {@code temporal} on the PATH.
 */
public final class TemporalSpeedUp implements AutoCloseable {
  private static final Path JAR = Path.of("integrations/temporal/target/retake-temporal.jar");
  private static final int TASKS = 160;
  private static final int SLOTS = 4;
  private static final Duration REPLY = Duration.ofSeconds(2);

  private final TemporaryFolder scratch;
  private final List<Process> started = new ArrayList<>();
  private final int port;

  private TemporalSpeedUp(TemporaryFolder scratch) throws IOException {
    this.scratch = scratch;
    try (var free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    try (var scratch = new TemporaryFolder();
        var model = MockServer.answering(call -> MockReply.text("yes").after(REPLY));
        var benchmark = new TemporalSpeedUp(scratch)) {
      scratch.writeLines(
          "tasks.jsonl",
          TASKS,
          n -> Map.of("id", "t" + n, "input", "Question " + n, "expected", "yes"));
      String yaml =
          """
          tasks: tasks.jsonl
          agent: {model: {name: mock, baseUrl: "%s"}}
          check: exact
          arms: [single]
          """;
      benchmark.compare(scratch.write("experiment.yaml", yaml.formatted(model.baseUrl())));
      if (model.calls().size() != 2 * TASKS) {
        throw new IllegalStateException(
            model.calls().size() + " calls were made, not " + 2 * TASKS);
      }
    }
  }

  private void compare(Path experiment) throws IOException, InterruptedException {
    List<String> server =
        List.of(
            "temporal",
            "server",
            "start-dev",
            "--ip",
            "127.0.0.1",
            "--port",
            "" + port,
            "--headless");
    await(start("server", server), "server", ":" + port);
    System.out.printf(
        "%d trials, %d s a reply, %d at once on each worker%n", TASKS, REPLY.toSeconds(), SLOTS);
    double one = addWorkerAndTime(1, experiment);
    double two = addWorkerAndTime(2, experiment);
    System.out.printf(Locale.ROOT, "Two workers are %.2f times as fast as one.%n", one / two);
  }

  private double addWorkerAndTime(int workers, Path experiment)
      throws IOException, InterruptedException {
    String worker = "worker-" + workers;
    await(
        start(worker, retake("worker", experiment, "--concurrency", SLOTS)),
        worker,
        "playing up to");
    String run = "run-" + workers;
    long begin = System.nanoTime();
    if (start(run, retake("run", experiment, "--out", scratch.path(run))).waitFor() != 0) {
      throw new IllegalStateException(log(run));
    }
    double seconds = (System.nanoTime() - begin) / 1e9;
    long limit = TASKS * REPLY.toSeconds() / SLOTS / workers;
    System.out.printf(
        Locale.ROOT,
        "%s: %.1f s (the limit is %d s)%n",
        Figures.count(workers, "worker"),
        seconds,
        limit);
    return seconds;
  }

  private List<String> retake(Object... args) {
    Stream<Object> java =
        Stream.of(
            Path.of(System.getProperty("java.home"), "bin", "java"),
            "-jar",
            JAR,
            "--address",
            "127.0.0.1:" + port);
    return Stream.concat(java, Stream.of(args)).map(Object::toString).toList();
  }

  private Process start(String name, List<String> command) throws IOException {
    Process process =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(scratch.path(name + ".log").toFile())
            .start();
    started.add(process);
    return process;
  }

  private void await(Process process, String name, String ready)
      throws IOException, InterruptedException {
    while (!log(name).contains(ready)) {
      if (process.waitFor(50, TimeUnit.MILLISECONDS)) {
        throw new IllegalStateException(log(name));
      }
    }
  }

  private String log(String name) throws IOException {
    return Files.readString(scratch.path(name + ".log"));
  }

  @Override
  public void close() {
    started.forEach(process -> process.destroyForcibly().onExit().join());
  }
}
