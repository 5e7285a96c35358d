package dev.retake.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.retake.input.Json;
import dev.retake.report.Results;
import dev.retake.testing.MockReply;
import dev.retake.testing.MockServer;
import dev.retake.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The real command in a process of its own, against a loopback server that counts every call. */
@Timeout(600)
class CrashTest {
  private static final int CONCURRENCY = 8;

  @TempDir Path folder;
  private final AtomicInteger calls = new AtomicInteger();
  private final AtomicInteger starts = new AtomicInteger();
  private volatile IntConsumer onCall = call -> {};
  private final MockServer server = MockServer.answering(this::reply);

  @AfterEach
  void closeServer() {
    server.close();
  }

  /** Even tasks are solved at once, and odd ones only after a reflection. */
  private MockReply reply(MockServer.Call call) {
    onCall.accept(calls.incrementAndGet());
    if (call.wantsJson()) {
      return MockReply.reflection("too hasty", "look again");
    }
    return MockReply.text(
        call.prompt().contains("even") || call.prompt().contains("look again") ? "yes" : "no");
  }

  private List<String> command(int tasks) throws IOException {
    Files.write(
        folder.resolve("tasks.jsonl"),
        IntStream.range(0, tasks)
            .mapToObj(
                i ->
                    Json.write(
                        Map.of("id", i, "input", i % 2 == 0 ? "even" : "odd", "expected", "yes")))
            .toList());
    Path file =
        Files.writeString(
            folder.resolve("experiment.yaml"),
            """
            tasks: tasks.jsonl
            agent: {model: {name: mock, baseUrl: "%s", apiKeyEnv: RUN, price: {input: 1, output: 2}}}
            check: exact
            arms: [single, reflect]
            concurrency: %d
            """
                .formatted(server.baseUrl(), CONCURRENCY));
    return Invocation.process("run", file, "--out", folder.resolve("out"));
  }

  private Process start(List<String> command) throws IOException {
    var process = new ProcessBuilder(command).redirectErrorStream(true);
    // The key tells the server which process a call came from, however late it arrives.
    process.environment().put("RUN", "run" + starts.incrementAndGet());
    return process.start();
  }

  private static String output(Process process) throws IOException {
    return new String(process.getInputStream().readAllBytes(), UTF_8);
  }

  private void assertResumesToExactTotals(int tasks, int mostRepeated) throws Exception {
    onCall = call -> {};
    Process run = start(command(tasks));
    assertThat(output(run)).contains("Spent:");
    assertThat(run.waitFor()).isZero();

    JsonNode summary = Invocation.summary(folder.resolve("out"));
    int needed = tasks * 2;
    assertThat(summary.at("/arms/single/trials").asInt()).isEqualTo(tasks);
    assertThat(summary.at("/arms/single/solved").asInt()).isEqualTo(tasks / 2);
    assertThat(summary.at("/arms/reflect/solved").asInt()).isEqualTo(tasks);
    assertThat(summary.at("/arms/reflect/calls").asInt()).isEqualTo(needed);
    assertThat(summary.at("/spent/tokens").asInt()).isEqualTo(needed * 15);
    assertThat(calls.get()).isBetween(needed, needed + mostRepeated);
  }

  @Test
  void twentyKillsLoseOnlyTheCallsInFlight() throws Exception {
    List<String> command = command(1000);
    var random = new Random(20);
    long[] keptAfter = new long[21];
    for (int kill = 1; kill <= 20; kill++) {
      int moment = calls.get() + 1 + random.nextInt(120);
      Process run = start(command);
      onCall =
          call -> {
            if (call >= moment) {
              run.destroyForcibly();
            }
          };
      assertThat(run.waitFor()).isNotZero();
      keptAfter[kill] = Results.read(folder.resolve("out")).summary().spent().total().calls();
    }

    assertResumesToExactTotals(1000, 20 * CONCURRENCY);
    for (int kill = 1; kill <= 20; kill++) {
      String key = "Bearer run" + kill;
      long made =
          server.calls().stream()
              .filter(call -> key.equals(call.headers().get("authorization")))
              .count();
      assertThat(made - (keptAfter[kill] - keptAfter[kill - 1])).isBetween(1L, (long) CONCURRENCY);
    }
  }

  @Test
  void beingToldToEndKeepsTheCallsInFlightAndSaysHowToGoOn() throws Exception {
    Process run = start(command(1000));
    // SIGTERM, which the JVM treats as it does Ctrl-C.
    onCall =
        call -> {
          if (call == 30) {
            run.toHandle().destroy();
          }
        };

    assertThat(output(run)).contains("it was interrupted", "run the same command again");
    assertThat(run.waitFor()).isEqualTo(3);
    assertThat(Invocation.summary(folder.resolve("out")).at("/spent/calls").asInt())
        .isEqualTo(calls.get());
    assertResumesToExactTotals(1000, 0);
  }

  @Test
  void aGateWithTwoRunsSaysOnceThatItIsStopping() throws Exception {
    command(200);
    Path file = folder.resolve("experiment.yaml");
    Process gate =
        start(
            Invocation.process(
                "gate",
                file,
                "--against",
                file,
                "--baseline",
                folder.resolve("b"),
                "--out",
                folder.resolve("out")));
    onCall =
        call -> {
          if (call == 30) {
            gate.toHandle().destroy();
          }
        };

    assertThat(output(gate)).containsOnlyOnce("Stopping.").contains("INCONCLUSIVE");
    assertThat(gate.waitFor()).isEqualTo(3);
  }

  @Test
  void aFullDiskStopsTheRunWhichThenResumes() throws Exception {
    List<String> limited =
        new ArrayList<>(
            List.of(Needs.program("sh").toString(), "-c", "ulimit -f 64; exec \"$@\"", "sh"));
    limited.addAll(command(200));

    Process run = start(limited);

    assertThat(output(run))
        .contains("can't be written", "run again to resume")
        .doesNotContain("\tat ");
    assertThat(run.waitFor()).isEqualTo(3);
    assertResumesToExactTotals(200, CONCURRENCY);
  }

  @Test
  void anotherProcessCannotWriteTheFolder() throws Exception {
    var begun = new CountDownLatch(1);
    List<String> command = command(20);
    Files.writeString(
        folder.resolve("experiment.yaml"), "budget: {calls: 45}\n", StandardOpenOption.APPEND);
    var release = new CompletableFuture<Void>();
    onCall =
        call -> {
          begun.countDown();
          release.join();
        };
    Process first = start(command);
    begun.await();

    assertThat(output(start(command))).contains("another run is writing to this folder");
    release.complete(null);
    assertThat(output(first)).contains("80% of the run's budget of 45 calls is used");
  }
}
