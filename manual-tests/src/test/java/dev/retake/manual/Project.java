package dev.retake.manual;

import dev.retake.input.Json;
import dev.retake.testing.MockReply;
import dev.retake.testing.MockServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A reader's folder, with the files that the manual names and a scripted server for its model. */
final class Project implements AutoCloseable {
  private static final String LESSON = "State the unit of each measurement.";

  private final Path folder;
  private final MockServer server = MockServer.answering(Project::reply);

  Project(Path folder) throws IOException {
    this.folder = folder;
    writeTasks("tasks.jsonl", Stream.concat(Stream.of("greeting"), numbered("parcel", 39)));
    writeTasks("development.jsonl", numbered("crate", 5));
    writeTasks("canary.jsonl", numbered("riddle", 20));
    write(
        "support.csv",
        "id,Ticket,Resolution,Queue\n17,a,b,billing\n18,c,d,shipping\n40,e,f,slow\n");
    write("labels.csv", Manual.showing(BlockKind.CSV, "passed").text());
    write("harness.yaml", Manual.showing(BlockKind.YAML, "surfaces:").text());
    write("evals/canary.yaml", Manual.showing(BlockKind.YAML, "# evals/canary.yaml").text());
    write("evals/prompt.md", LESSON);
    write("prompt.md", LESSON);
    write("AGENTS.md", "Be polite.\n");
    write("replies.jsonl", "");
    write("lib/junit-platform-console-standalone.jar", "");
    writeExperiment("experiment.yaml", "AGENTS.md");
    writeExperiment("old.yaml", "AGENTS.md");
    writeExperiment("new.yaml", "prompt.md");
  }

  /** It solves a riddle unaided, and any other task once it has been told the lesson. */
  private static MockReply reply(MockServer.Call call) {
    if (call.wantsJson()) {
      return MockReply.reflection("The number had no unit.", LESSON);
    }
    boolean solved = call.body().contains(LESSON) || call.prompt().contains("riddle");
    return MockReply.text(solved ? "correct" : "wrong");
  }

  private static Stream<String> numbered(String name, int count) {
    return IntStream.rangeClosed(1, count).mapToObj(number -> name + "-" + number);
  }

  private void writeTasks(String name, Stream<String> ids) throws IOException {
    Files.write(
        path(name),
        ids.map(id -> Json.write(Map.of("id", id, "input", "Weigh " + id, "expected", "correct")))
            .toList());
  }

  private void writeExperiment(String name, String instructions) throws IOException {
    write(
        name,
        """
        tasks: tasks.jsonl
        agent: {model: {name: my-model, baseUrl: "%s", price: {input: 1, output: 2}}}
        instructions: {file: %s}
        check: exact
        arms: [single, reflect]
        """
            .formatted(server.baseUrl(), instructions));
  }

  Path path(String name) {
    return folder.resolve(name);
  }

  /** A local address in the text becomes the scripted server's, so that no other is called. */
  Path write(String name, String text) throws IOException {
    Files.createDirectories(path(name).getParent());
    return Files.writeString(
        path(name), text.replaceAll("http://127\\.0\\.0\\.1:\\d+(/v1)?", server.baseUrl()));
  }

  @Override
  public void close() {
    server.close();
  }
}
