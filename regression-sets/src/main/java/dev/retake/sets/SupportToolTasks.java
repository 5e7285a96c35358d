package dev.retake.sets;

import static java.util.Objects.requireNonNull;

import dev.retake.input.Fields;
import dev.retake.input.Json;
import dev.retake.input.Rows;
import dev.retake.input.Source;
import dev.retake.model.Model;
import dev.retake.task.Tasks;
import java.net.URL;
import java.util.ArrayList;
import java.util.List;

/**
 * Two sets of 20 model-written tasks, each a support message to answer with {@link #tools}, for the
 * {@code tool-calls} check. The constants are classpath names, for use in annotations.
 */
public final class SupportToolTasks {
  private static final String FOLDER = "dev/retake/sets/support-tools/";

  public static final String DEVELOPMENT = FOLDER + "development.yaml";
  public static final String CANARY = FOLDER + "canary.yaml";

  private SupportToolTasks() {}

  /** For tuning agents, prompts and lessons. */
  public static Tasks development() {
    return Tasks.find(DEVELOPMENT);
  }

  /** Held out for the gate. */
  public static Tasks canary() {
    return Tasks.find(CANARY);
  }

  /** A function that the agent must be offered. Its arguments follow the JSON Schema. */
  public record Tool(String name, String description, String schema) {}

  /** The tools that the tasks expect. Their descriptions hold all the rules. */
  public static List<Tool> tools() {
    String name = FOLDER + "tools.yaml";
    URL resource = requireNonNull(SupportToolTasks.class.getResource("/" + name));
    List<Tool> tools = new ArrayList<>();
    Rows.forEach(Source.of(name, resource), row -> tools.add(tool(row)));
    return List.copyOf(tools);
  }

  /** Offers a model all the {@link #tools}. */
  public static Model.Builder withTools(Model.Builder model) {
    tools().forEach(tool -> model.tool(tool.name(), tool.description(), tool.schema()));
    return model;
  }

  private static Tool tool(Fields row) {
    return new Tool(
        row.text("name"), row.text("description"), Json.write(row.section("parameters").values()));
  }
}
