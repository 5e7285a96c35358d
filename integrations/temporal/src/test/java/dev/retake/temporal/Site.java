package dev.retake.temporal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.retake.cli.Retake;
import dev.retake.experiment.Experiment;
import dev.retake.experiment.ExperimentFile;
import dev.retake.input.Fields;
import dev.retake.input.Json;
import dev.retake.journal.StoredRun;
import dev.retake.testing.MockReply;
import dev.retake.testing.MockServer;
import dev.retake.trial.Trial;
import io.temporal.api.history.v1.HistoryEvent;
import io.temporal.client.WorkflowClient;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A test's experiment files, scripted server, queue, workers and clients. */
final class Site implements AutoCloseable {
  static final String KEY_VARIABLE = "RETAKE_TEST_KEY";
  private static final Pattern SUM = Pattern.compile("What is (\\d+) and one");

  record Result(int exit, String out, String err) {}

  final Path folder;
  final MockServer server;
  private final String address;
  private final String queue = UUID.randomUUID().toString();
  private final RetakeTemporal program = new RetakeTemporal();
  private final List<Runnable> cleanUp = new ArrayList<>();

  Site(Path folder, MockServer.Script script) throws Exception {
    this.folder = folder;
    address = DevServer.address();
    program.address = address;
    server = MockServer.answering(script);
  }

  /** Of four tasks, two are right at once, one with feedback, and one only after a reflection. */
  static MockReply scripted(MockServer.Call call) {
    if (call.wantsJson()) {
      return MockReply.reflection("It was not added.", "Carry on adding.");
    }
    int number = number(call);
    boolean right =
        switch (number % 4) {
          case 2 -> call.prompt().contains("<feedback>");
          case 3 -> call.prompt().contains("Carry on adding.");
          default -> true;
        };
    return MockReply.text(right ? String.valueOf(number + 1) : "no idea");
  }

  static int number(MockServer.Call call) {
    Matcher sum = SUM.matcher(call.prompt());
    assertThat(sum.find()).isTrue();
    return Integer.parseInt(sum.group(1));
  }

  /** An experiment on tasks numbered from {@code first}, with further lines of YAML. */
  Path experiment(String name, int first, int count, String... more) throws IOException {
    Files.write(
        folder.resolve(name + ".jsonl"),
        IntStream.range(first, first + count)
            .mapToObj(
                n ->
                    Json.write(
                        Map.of(
                            "id",
                            "t" + n,
                            "input",
                            "What is " + n + " and one?",
                            "expected",
                            "" + (n + 1))))
            .toList());
    String yaml =
        """
        tasks: %s.jsonl
        agent:
          model: {name: mock, baseUrl: "%s", apiKeyEnv: %s, price: {input: 1000, output: 2000}}
        check: exact
        """;
    return Files.writeString(
        folder.resolve(name + ".yaml"),
        yaml.formatted(name, server.baseUrl(), KEY_VARIABLE) + String.join("\n", more));
  }

  TrialWorker worker(int slots, Path... files) {
    List<Experiment> experiments = Stream.of(files).map(Site::read).toList();
    var worker = new TrialWorker(client(), queue, new WorkerExperiments(experiments, slots), slots);
    cleanUp.add(worker::close);
    return worker;
  }

  /** The command in this JVM. */
  Result command(Object... args) {
    var out = new StringWriter();
    var err = new StringWriter();
    try (var own = new RetakeTemporal()) {
      int exit =
          Retake.commandLine(own)
              .setOut(new PrintWriter(out, true))
              .setErr(new PrintWriter(err, true))
              .execute(words(args).toArray(String[]::new));
      return new Result(exit, out.toString(), err.toString());
    }
  }

  Future<Result> inBackground(Object... args) {
    var run = new FutureTask<>(() -> command(args));
    new Thread(run).start();
    cleanUp.add(() -> run.cancel(true));
    return run;
  }

  /** The command in a JVM of its own. */
  Process process(String name, Object... args) throws IOException {
    Stream<String> java =
        Stream.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-Djava.io.tmpdir=" + folder,
            "-cp",
            System.getProperty("java.class.path"),
            RetakeTemporal.class.getName());
    Process process =
        new ProcessBuilder(Stream.concat(java, words(args)).toList())
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve(name + ".log").toFile())
            .start();
    cleanUp.add(() -> kill(process));
    return process;
  }

  Process workerProcess(String name, Path file, int slots) throws Exception {
    Process worker = process(name, "worker", file, "--concurrency", slots);
    await(
        "the worker",
        () -> Files.readString(folder.resolve(name + ".log")).contains("playing up to"));
    return worker;
  }

  static void kill(Process process) {
    process.destroyForcibly().onExit().join();
  }

  private Stream<String> words(Object... args) {
    return Stream.concat(Stream.of(args), Stream.of("--address", address, "--queue", queue))
        .map(Object::toString);
  }

  WorkflowClient client() {
    return program.client();
  }

  /** The events of all of a run's workflows, the latest first. */
  List<List<HistoryEvent>> histories(Path out) {
    String id = WorkflowHost.workflowId(out);
    List<List<HistoryEvent>> all = new ArrayList<>(List.of(client().fetchHistory(id).getEvents()));
    for (String run = continued(all); !run.isEmpty(); run = continued(all)) {
      all.add(client().fetchHistory(id, run).getEvents());
    }
    return all;
  }

  private static String continued(List<List<HistoryEvent>> all) {
    return all.get(all.size() - 1)
        .get(0)
        .getWorkflowExecutionStartedEventAttributes()
        .getContinuedExecutionRunId();
  }

  /** The figures of the same experiment, run without Temporal. */
  JsonNode localFigures(Path file) throws IOException {
    Path out = folder.resolve("local");
    read(file).run(out);
    return figures(out);
  }

  /** All of summary.json but its times. */
  static JsonNode figures(Path out) throws IOException {
    JsonNode summary = new ObjectMapper().readTree(out.resolve("summary.json").toFile());
    summary
        .path("arms")
        .forEach(
            arm ->
                ((ObjectNode) arm)
                    .properties()
                    .removeIf(
                        field -> field.getKey().toLowerCase(Locale.ROOT).contains("latency")));
    return summary;
  }

  static List<Trial> trials(Path out) {
    List<Trial> trials = new ArrayList<>();
    StoredRun.read(out).forEachTrial(trials::add);
    return trials;
  }

  static long paidCalls(Path out) throws IOException {
    return figures(out).at("/spent/calls").asLong();
  }

  static Experiment read(Path file) {
    return ExperimentFile.read(Fields.read(file)).build();
  }

  static void await(String what, Callable<Boolean> condition) throws Exception {
    long end = System.nanoTime() + TimeUnit.MINUTES.toNanos(2);
    while (!condition.call()) {
      assertThat(System.nanoTime()).as("the time to wait for " + what).isLessThan(end);
      Thread.sleep(20);
    }
  }

  @Override
  public void close() {
    server.close();
    cleanUp.forEach(Runnable::run);
    program.close();
  }
}
