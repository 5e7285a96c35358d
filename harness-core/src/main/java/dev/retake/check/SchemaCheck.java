package dev.retake.check;

import static java.util.stream.Collectors.joining;

import dev.retake.agent.Description;
import dev.retake.input.Fields;
import dev.retake.input.Json;
import dev.retake.input.Text;
import dev.retake.task.Task;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Validates the answer against a JSON Schema: a fixed one, or else each task's own. */
final class SchemaCheck implements BuiltInCheck {
  private static final int MOST_SHOWN = 5;

  private final @Nullable JsonSchema fixed;
  private final String field;
  private final Description description;

  private SchemaCheck(@Nullable JsonSchema fixed, String field, String setting) {
    this.fixed = fixed;
    this.field = field;
    this.description =
        Description.of(Map.of("type", "json-schema", fixed == null ? "field" : "schema", setting));
  }

  static SchemaCheck of(@Nullable Object schema) {
    return new SchemaCheck(new JsonSchema(schema), "", Text.digest(Json.write(schema)));
  }

  static SchemaCheck inField(String field) {
    return new SchemaCheck(null, field, field);
  }

  static SchemaCheck from(Fields spec) {
    spec.allow("type", "schema", "field");
    if (!spec.has("schema")) {
      return inField(spec.text("field", "schema"));
    }
    if (spec.has("field")) {
      throw spec.error("field", "give either \"schema\" or \"field\", not both.");
    }
    Fields schema =
        spec.values().get("schema") instanceof Map
            ? spec.section("schema")
            : Fields.read(spec.existing("schema"));
    return spec.valid("schema", () -> of(schema.values()));
  }

  @Override
  public CheckResult check(Attempt attempt) {
    JsonSchema schema = schema(attempt.task());
    return JsonValues.judge(
        attempt,
        value -> {
          String broken =
              violations(schema, value).stream()
                  .limit(MOST_SHOWN)
                  .map(violation -> Text.head(violation, 140))
                  .collect(joining("; "));
          return broken.isEmpty()
              ? CheckResult.pass()
              : CheckResult.fail("The JSON breaks its schema. " + broken + ".");
        });
  }

  private static List<String> violations(JsonSchema schema, @Nullable Object value) {
    try {
      return schema.violations(value);
    } catch (StackOverflowError e) {
      throw new IllegalStateException("The schema refers to itself without end. Fix its $ref.");
    }
  }

  private JsonSchema schema(Task task) {
    try {
      return fixed != null ? fixed : new JsonSchema(JsonValues.field(task, field));
    } catch (IllegalArgumentException e) {
      throw task.error("has an unusable \"" + field + "\": " + e.getMessage() + ".");
    }
  }

  @Override
  public void validate(Task task) {
    schema(task);
  }

  @Override
  public Set<String> fields() {
    return fixed == null ? Set.of(field) : Set.of();
  }

  @Override
  public Description description() {
    return description;
  }
}
