package dev.retake.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.agent.Answer;
import dev.retake.agent.Reflection;
import dev.retake.agent.Request;
import dev.retake.check.Review;
import dev.retake.gate.Gate;
import dev.retake.input.Fields;
import dev.retake.input.Json;
import dev.retake.model.Agents;
import dev.retake.task.Tasks;
import dev.retake.testing.Needs;
import dev.retake.testing.Samples;
import dev.retake.trial.Arm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The product reads each sample of its input, and writes the fields in each sample of output. */
class DataExamplesTest {
  @TempDir Path folder;

  static List<Example> csv() throws IOException {
    return Manual.in(BlockKind.CSV);
  }

  static List<Example> json() throws IOException {
    return Manual.in(BlockKind.JSON);
  }

  @ParameterizedTest
  @MethodSource("csv")
  void csvIsAReviewFile(Example example) throws IOException {
    assertThat(Review.read(Files.writeString(folder.resolve("reviews.csv"), example.text())))
        .hasSize((int) example.text().lines().count() - 1);
  }

  @ParameterizedTest
  @MethodSource("json")
  void jsonIsWhatTheProductReadsOrWrites(Example example) throws Exception {
    String text = example.text();
    Map<String, Object> first = Json.objectsIn(text).get(0);
    if (first.containsKey("id")) {
      assertLoadsAsTasks(text);
    } else if (first.containsKey("usage")) {
      assertIsACommandsReply(text, Fields.of(first, example.toString()));
    } else if (first.containsKey("prompt")) {
      assertThat(fields(text)).hasSameElementsAs(fields(secondRequestToACommand()));
    } else if (first.containsKey("fingerprint")) {
      assertThat(fields(text)).hasSameElementsAs(fields(lineOfABaseline()));
    } else {
      throw new AssertionError("Nothing checks JSON like " + example + ". Add a case here.");
    }
  }

  private void assertLoadsAsTasks(String text) throws IOException {
    assertThat(Tasks.read(Files.writeString(folder.resolve("tasks.jsonl"), text)))
        .hasSize((int) text.lines().count());
  }

  private void assertIsACommandsReply(String text, Fields shown) throws Exception {
    Path file = Files.writeString(folder.resolve("reply.json"), text);

    Answer answer =
        Agents.command(Needs.program("cat").toString(), file.toString()).answer(Request.of("Hi"));

    assertThat(answer.text()).isEqualTo(shown.text("answer"));
    assertThat(answer.toolCalls()).hasSameSizeAs((List<?>) shown.values().get("toolCalls"));
  }

  private String secondRequestToACommand() {
    return Samples.experiment(1, Agents.command(Needs.program("cat").toString()))
        .arms(Arm.REFLECT)
        .instructions("Be brief.")
        .reflector(request -> new Reflection("A cause.", "A fix.", "The rest."))
        .limits(limits -> limits.withRounds(2))
        .build()
        .run(folder.resolve("run"))
        .trials(trial -> true)
        .get(0)
        .last()
        .answer();
  }

  private String lineOfABaseline() throws IOException {
    Gate.builder(Samples.experiment(20, Samples.paid(Samples.rightInRound(1))).build())
        .build()
        .record(folder);
    return Files.readAllLines(folder.resolve("baseline.jsonl")).get(1);
  }

  private static List<String> fields(String json) {
    return fields("", Json.readStrictly(json)).toList();
  }

  /** The path to each plain value, such as {@code .history.answer}. */
  private static Stream<String> fields(String path, Object value) {
    if (value instanceof Map<?, ?> map) {
      return map.keySet().stream().flatMap(key -> fields(path + "." + key, map.get(key)));
    }
    return value instanceof List<?> list
        ? list.stream().flatMap(item -> fields(path, item))
        : Stream.of(path);
  }
}
