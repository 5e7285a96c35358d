package dev.retake.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.retake.input.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShardsTest {
  @TempDir Path folder;

  @BeforeEach
  void writeTasksAndAnswers() throws IOException {
    var random = new Random(4);
    Files.write(
        folder.resolve("tasks.jsonl"),
        IntStream.range(0, 42)
            .mapToObj(i -> Json.write(Map.of("id", i, "input", "?", "expected", "0")))
            .toList());
    List<String> answers = new ArrayList<>();
    for (String arm : List.of("single", "retry", "reflect")) {
      for (int i = 0; i < 42 * 2 * 5; i++) {
        answers.add(
            Json.write(
                Map.of(
                    "task",
                    i / 10,
                    "arm",
                    arm,
                    "epoch",
                    i / 5 % 2 + 1,
                    "round",
                    i % 5 + 1,
                    "answer",
                    random.nextInt(4))));
      }
    }
    Files.write(folder.resolve("answers.jsonl"), answers);
  }

  private Path run(String out, String check, Object... options) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("experiment.yaml"),
            "{tasks: tasks.jsonl, agent: {replay: answers.jsonl}, epochs: 2, check: "
                + check
                + "}");
    assertThat(
            Invocation.of(
                    Stream.concat(
                            Stream.of("run", file, "--out", folder.resolve(out)),
                            Stream.of(options))
                        .toArray())
                .exit())
        .isZero();
    return folder.resolve(out);
  }

  private Path shard(String part) throws IOException {
    return run(part.replace("/", "of"), "exact", "--shard", part);
  }

  private static void assertRefused(String message, Object... shards) {
    Invocation report =
        Invocation.of(Stream.concat(Stream.of("report"), Stream.of(shards)).toArray());
    assertThat(report.exit()).isEqualTo(2);
    assertThat(report.err()).contains(message);
  }

  @Test
  void fourShardsMergedEqualOneRun() throws IOException {
    Path merged = folder.resolve("merged");
    Path first = shard("1/4");

    assertThat(
            Invocation.of(
                    "report", shard("3/4"), first, shard("4/4"), shard("2/4"), "--out", merged)
                .exit())
        .isZero();

    assertThat(Invocation.summary(first).get("notes").toString()).contains("only shard 1/4");
    JsonNode whole = Invocation.summary(run("whole", "exact"));
    JsonNode parts = Invocation.summary(merged);
    Stream.of(whole, parts)
        .flatMap(summary -> summary.findParents("meanLatencyMs").stream())
        .forEach(arm -> ((ObjectNode) arm).remove("meanLatencyMs"));
    // Sums taken in another order may differ in their last bit.
    assertThat(
            whole.equals(
                (a, b) ->
                    a.equals(b) || (a.isDouble() && Math.abs(a.asDouble() - b.asDouble()) < 1e-12)
                        ? 0
                        : 1,
                parts))
        .as("%s\n%s", whole, parts)
        .isTrue();
  }

  @Test
  void aMissingShardIsRefused() throws IOException {
    assertRefused("lacks shard 2/3", shard("1/3"), shard("3/3"));
  }

  @Test
  void aDoubledShardIsRefused() throws IOException {
    assertRefused(
        "shard 1/2 is also in",
        shard("1/2"),
        shard("2/2"),
        run("again", "exact", "--shard", "1/2"));
  }

  @Test
  void shardsOfOtherSettingsTasksOrCountsAreRefused() throws IOException {
    Path first = shard("1/2");
    assertRefused("check.type", first, run("contains", "contains", "--shard", "2/2"));
    assertRefused("the number of shards", first, shard("2/3"));

    Path tasks = folder.resolve("tasks.jsonl");
    Files.writeString(tasks, Files.readString(tasks).replaceFirst("\\?", "changed"));
    assertRefused("allTasks", first, shard("2/2"));
  }
}
