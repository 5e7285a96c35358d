package dev.retake.sets;

import static java.util.Objects.requireNonNull;

import dev.retake.input.Fields;
import dev.retake.input.Json;
import dev.retake.input.Rows;
import dev.retake.input.Source;
import dev.retake.model.Model;
import java.net.URL;
import java.util.ArrayList;
import java.util.List;

/** The tools that the tool-call tasks expect. Their descriptions hold all the rules. */
public final class SupportTools {
  private static final String FILE = BundledSets.FOLDER + "support-tools/tools.yaml";

  /** A function that the agent must be offered. Its arguments follow the JSON Schema. */
  public record Tool(String name, String description, String schema) {}

  private SupportTools() {}

  public static List<Tool> all() {
    URL resource = requireNonNull(SupportTools.class.getResource("/" + FILE));
    List<Tool> tools = new ArrayList<>();
    Rows.forEach(Source.of(FILE, resource), row -> tools.add(tool(row)));
    return List.copyOf(tools);
  }

  public static Model.Builder offerTo(Model.Builder model) {
    all().forEach(tool -> model.tool(tool.name(), tool.description(), tool.schema()));
    return model;
  }

  private static Tool tool(Fields row) {
    return new Tool(
        row.text("name"), row.text("description"), Json.write(row.section("parameters").values()));
  }
}
