package dev.retake.benchmarks.peers;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The same cases as {@link TrialsAsTests}, with nothing of Retake's. */
final class PlainTests {
  static Stream<String> inputs() throws IOException {
    var json = new ObjectMapper();
    return json
        .readerFor(JsonNode.class)
        .<JsonNode>readValues(new File("tasks.jsonl"))
        .readAll()
        .stream()
        .map(task -> task.get("input").asText());
  }

  @ParameterizedTest
  @MethodSource("inputs")
  void echoes(String input) {
    UnaryOperator<String> agent = prompt -> prompt;
    assertEquals(input, agent.apply(input));
  }
}
