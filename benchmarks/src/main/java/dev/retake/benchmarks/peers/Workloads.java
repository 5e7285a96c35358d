package dev.retake.benchmarks.peers;

import dev.retake.benchmarks.peers.Bench.Command;
import dev.retake.benchmarks.peers.Bench.Cost;
import dev.retake.testing.MockReply;
import dev.retake.testing.MockServer;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The comparisons. Each states both costs and their ratio. */
final class Workloads {
  private Workloads() {}

  static String cli(Bench bench) throws Exception {
    int tasks = 10_000;
    bench.writeLines(
        "answers.jsonl", tasks, i -> Map.of("task", "t" + i, "answer", Bench.input(i)));
    List<Cost> costs =
        bench.sideBySide(
            run(bench, tasks, "{replay: answers.jsonl}", 16),
            Promptfoo.evaluating(bench, tasks, "echo", 16),
            Bench.java("9000/10000", "-jar", Bench.JAR, "run", "experiment.yaml", "--out", "out"));
    return "10,000 instant tasks: "
        + againstPromptfoo(costs)
        + format(
            ", %.1fx less memory; plain java -jar %s",
            costs.get(1).megabytes() / costs.get(0).megabytes(), costs.get(2));
  }

  static String api(Bench bench) throws Exception {
    bench.echoTasks(100_000);
    List<Cost> costs =
        bench.sideBySide(
            Bench.java("90000 solved", "-cp", Bench.CLASSPATH, JavaApi.class.getName()),
            Bench.java("90000 solved", "-cp", Bench.CLASSPATH, BareLoop.class.getName()));
    return format(
        "100,000 instant tasks: Java API %s; bare loop %s; %.2fx its time",
        costs.get(0), costs.get(1), ratio(costs));
  }

  static String million(Bench bench) throws Exception {
    List<Cost> costs = new ArrayList<>();
    for (int tasks : List.of(1_000_000, 100_000)) {
      bench.echoTasks(tasks);
      costs.addAll(
          bench.sideBySide(
              Bench.java(
                  tasks * 9 / 10 + " solved",
                  "-Xmx256m",
                  "-cp",
                  Bench.CLASSPATH,
                  JavaApi.class.getName())));
    }
    return format(
        "in a 256 MB heap: 1,000,000 tasks %s; 100,000 tasks %s; %.1fx the time",
        costs.get(0), costs.get(1), ratio(costs));
  }

  static String model(Bench bench) throws Exception {
    try (MockServer server = echoAfter(200)) {
      Object provider =
          Map.of(
              "id",
              "openai:chat:mock",
              "config",
              Map.of("apiBaseUrl", server.baseUrl(), "apiKey", "none"));
      List<Cost> costs =
          bench.sideBySide(
              run(bench, 2_000, agent(server), 64),
              Promptfoo.evaluating(bench, 2_000, provider, 64));
      return "2,000 tasks, 200 ms, 64 at once: "
          + againstPromptfoo(costs)
          + format(", %.2fx the 6.4 s limit", costs.get(0).seconds() / 6.4);
    }
  }

  static String flight(Bench bench) throws Exception {
    try (MockServer server = echoAfter(1_000)) {
      Cost cost = bench.sideBySide(run(bench, 10_000, agent(server), 1_000)).get(0);
      return format(
          "10,000 tasks, 1 s, 1,000 at once: %s; %.2fx the 10 s limit", cost, cost.seconds() / 10);
    }
  }

  static String junit(Bench bench) throws Exception {
    bench.echoTasks(10_000);
    bench.write(
        "pom.xml",
        """
        <project><modelVersion>4.0.0</modelVersion>
          <groupId>bench</groupId><artifactId>bench</artifactId><version>1</version>
          <dependencies><dependency><groupId>org.junit.jupiter</groupId>
            <artifactId>junit-jupiter</artifactId><version>5.14.5</version></dependency>
            <dependency><groupId>org.assertj</groupId>
            <artifactId>assertj-core</artifactId><version>3.27.7</version></dependency></dependencies>
          <build><directory>out</directory><testOutputDirectory>%s</testOutputDirectory></build>
        </project>
        """
            .formatted(Path.of("benchmarks/target/classes").toAbsolutePath()));
    List<Cost> costs =
        bench.sideBySide(surefire("TrialsAsTests", 10_002), surefire("PlainTests", 10_000));
    return format(
        "10,000 tests under Surefire: @AgentTest %s; @ParameterizedTest %s; %.2fx its time",
        costs.get(0), costs.get(1), ratio(costs));
  }

  private static Command surefire(String test, int tests) {
    return new Command(
        List.of(
            "mvn",
            "-B",
            "-o",
            "org.apache.maven.plugins:maven-surefire-plugin:3.6.1:test",
            "-Dtest=" + test,
            "-Dmaven.test.additionalClasspath=" + Bench.CLASSPATH),
        "Tests run: " + tests + ", Failures: 0, Errors: 0");
  }

  private static Command run(Bench bench, int tasks, String agent, int concurrency)
      throws IOException {
    bench.echoTasks(tasks);
    bench.write(
        "experiment.yaml",
        "{tasks: tasks.jsonl, agent: %s, check: exact, arms: [single], concurrency: %d}"
            .formatted(agent, concurrency));
    return Bench.retake(tasks * 9 / 10 + "/" + tasks, "run", "experiment.yaml", "--out", "out");
  }

  private static MockServer echoAfter(int millis) {
    return MockServer.answering(
        call -> MockReply.text(call.prompt()).after(Duration.ofMillis(millis)));
  }

  private static String agent(MockServer server) {
    return "{model: {name: mock, baseUrl: \"" + server.baseUrl() + "\"}}";
  }

  private static String againstPromptfoo(List<Cost> costs) {
    return format(
        "retake run %s; promptfoo %s; %.1fx faster", costs.get(0), costs.get(1), 1 / ratio(costs));
  }

  private static double ratio(List<Cost> costs) {
    return costs.get(0).seconds() / costs.get(1).seconds();
  }

  @SuppressWarnings("AnnotateFormatMethod")
  static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}
