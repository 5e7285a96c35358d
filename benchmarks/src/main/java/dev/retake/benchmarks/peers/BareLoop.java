package dev.retake.benchmarks.peers;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The least that any harness must do: read the tasks, answer, and write one line a result. */
final class BareLoop {
  private BareLoop() {}

  public static void main(String[] args) throws IOException {
    var json = new ObjectMapper();
    int solved = 0;
    try (BufferedReader tasks = Files.newBufferedReader(Path.of("tasks.jsonl"));
        BufferedWriter results = Files.newBufferedWriter(Path.of("results.jsonl"))) {
      for (String line = tasks.readLine(); line != null; line = tasks.readLine()) {
        JsonNode task = json.readTree(line);
        String answer = task.get("input").asText();
        boolean passed = answer.equals(task.get("expected").asText());
        solved += passed ? 1 : 0;
        results.write(
            json.writeValueAsString(
                json.createObjectNode()
                    .put("task", task.get("id").asText())
                    .put("answer", answer)
                    .put("passed", passed)));
        results.newLine();
      }
    }
    System.out.println(solved + " solved");
  }
}
