package dev.retake.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.evolve.Harness;
import dev.retake.experiment.Experiment;
import dev.retake.experiment.ExperimentFile;
import dev.retake.gate.Gate;
import dev.retake.input.Fields;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every YAML example is read by the product, with whatever it leaves out filled in. */
class SettingsExamplesTest {
  private static final Map<String, String> REQUIRED =
      Map.of("tasks", "tasks.jsonl", "agent", "{model: my-model}", "check", "exact");

  private Project project;

  static List<Example> examples() throws IOException {
    return Manual.in(BlockKind.YAML);
  }

  @BeforeEach
  void createProject(@TempDir Path folder) throws IOException {
    project = new Project(folder);
  }

  @AfterEach
  void closeProject() {
    project.close();
  }

  @ParameterizedTest
  @MethodSource("examples")
  void isAccepted(Example example) throws IOException {
    if (example.text().contains("surfaces:")) {
      assertThat(Harness.read(project.write("harness.yaml", example.text())).doctor()).isEmpty();
      return;
    }
    StringBuilder text = new StringBuilder(example.text());
    REQUIRED.forEach(
        (key, value) ->
            text.append(
                ("\n" + example.text()).contains("\n" + key + ":")
                    ? ""
                    : key + ": " + value + "\n"));
    Fields file = Fields.read(project.write("experiment.yaml", text.toString()));

    Experiment experiment = ExperimentFile.read(file).build();

    assertThat(experiment.tasks()).isNotEmpty();
    if (file.has("development") || file.has("gate")) {
      Gate.builder(experiment).settings(file).build().refuseLeaks();
    }
  }
}
