package dev.retake.journal;

import com.fasterxml.jackson.databind.JsonNode;
import dev.retake.agent.Description;
import dev.retake.input.BadInputException;
import dev.retake.input.Json;
import dev.retake.input.Names;
import dev.retake.input.Text;
import dev.retake.trial.Plan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a run is, as kept in run.json. A run only resumes with the same settings.
 *
 * @param startedAt an ISO 8601 instant
 * @param opaque whether some part is code, whose changes can't be seen
 * @param environment the sandbox and runtime versions
 */
public record Manifest(
    int format,
    String startedAt,
    int epochs,
    Plan plan,
    Map<String, String> settings,
    boolean opaque,
    Map<String, String> environment) {

  public static Manifest of(int epochs, Plan plan, Description experiment) {
    return new Manifest(
        RunFiles.FORMAT,
        Instant.now().toString(),
        epochs,
        plan,
        experiment.settings(),
        experiment.opaque(),
        experiment.environment());
  }

  /** The manifest of a run's folder, if it has one. */
  public static Optional<Manifest> read(Path folder) {
    Path file = folder.resolve(RunFiles.MANIFEST);
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    try {
      JsonNode tree = RunFiles.JSON.readTree(file.toFile());
      RunFiles.checkFormat(tree.path("format").asInt(), file.toString());
      return Optional.of(RunFiles.JSON.treeToValue(tree, Manifest.class));
    } catch (IOException e) {
      throw new BadInputException(file + ": it is damaged. Restore it, or use another folder.", e);
    }
  }

  void write(Path folder) throws IOException {
    RunFiles.replace(
        folder.resolve(RunFiles.MANIFEST),
        RunFiles.JSON.writerWithDefaultPrettyPrinter().writeValueAsBytes(this));
  }

  /** How this differs from the stored run in ways that would mix unlike trials. */
  List<String> changesSince(Manifest stored) {
    List<String> changes = new ArrayList<>();
    for (String name : Names.differing(stored.settings, settings)) {
      changes.add(name + " was " + stored.shown(name) + " and is now " + shown(name));
    }
    if (epochs < stored.epochs) {
      changes.add(
          "epochs was " + stored.epochs + " and is now " + epochs + " (it may only be raised)");
    }
    return changes;
  }

  Manifest continuing(Manifest stored) {
    return new Manifest(format, stored.startedAt, epochs, plan, settings, opaque, environment);
  }

  private String shown(String name) {
    String value = settings.get(name);
    return value == null ? "unset" : Json.write(Text.head(value, 60));
  }
}
