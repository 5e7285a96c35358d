package dev.retake.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.evolve.Harness;
import dev.retake.experiment.Experiment;
import dev.retake.experiment.Settings;
import dev.retake.gate.Gate;
import dev.retake.input.Fields;
import dev.retake.input.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every YAML example is read by the product, with whatever it leaves out filled in. */
class SettingsExamplesTest {
  private static final Map<String, String> REQUIRED =
      Map.of("tasks", "tasks.jsonl", "agent", "{model: my-model}", "check", "exact");

  @TempDir Path folder;

  static List<Example> examples() throws IOException {
    return Example.in("yaml");
  }

  @BeforeEach
  void writeTheFilesThatExamplesName() throws IOException {
    Map<String, String> tasks =
        Map.of(
            "tasks",
            "Add two and two.",
            "canary",
            "Name a prime number.",
            "development",
            "Spell out seven.");
    for (Map.Entry<String, String> each : tasks.entrySet()) {
      Files.writeString(
          folder.resolve(each.getKey() + ".jsonl"),
          Json.write(Map.of("id", each.getKey(), "input", each.getValue(), "expected", "4")));
    }
    Files.writeString(
        folder.resolve("support.csv"),
        "id,Ticket,Resolution,Queue\n17,a,b,billing\n18,c,d,shipping\n40,e,f,slow\n");
    Files.createDirectory(folder.resolve("lib"));
    for (String name :
        List.of(
            "prompt.md",
            "AGENTS.md",
            "replies.jsonl",
            "lib/junit-platform-console-standalone.jar")) {
      Files.createFile(folder.resolve(name));
    }
  }

  @ParameterizedTest
  @MethodSource("examples")
  void isAccepted(Example example) throws IOException {
    if (example.text().contains("surfaces:")) {
      Files.writeString(
          folder.resolve("experiment.yaml"),
          "{tasks: tasks.jsonl, agent: {model: {name: my-model, provider: ollama}}, check: exact}");
      assertThat(
              Harness.read(Files.writeString(folder.resolve("harness.yaml"), example.text()))
                  .doctor())
          .isEmpty();
      return;
    }
    StringBuilder text = new StringBuilder(example.text());
    REQUIRED.forEach(
        (key, value) ->
            text.append(
                ("\n" + example.text()).contains("\n" + key + ":")
                    ? ""
                    : key + ": " + value + "\n"));
    Fields file = Fields.read(Files.writeString(folder.resolve("experiment.yaml"), text));

    Experiment experiment = Settings.read(file).build();

    assertThat(experiment.tasks()).isNotEmpty();
    if (file.has("development") || file.has("gate")) {
      Gate.builder(experiment).settings(file).build().refuseLeaks();
    }
  }
}
