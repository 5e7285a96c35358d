package dev.retake.check;

import dev.retake.input.Fields;
import dev.retake.task.Task;
import java.util.Map;
import java.util.Optional;

/** JSON equality. Key order and the spelling of numbers don't matter; list order does. */
public final class JsonCheck extends FieldCheck<Optional<Object>> {

  private final boolean extraKeys;

  JsonCheck(String field, boolean extraKeys) {
    super(field);

    this.extraKeys = extraKeys;
  }

  static JsonCheck from(Fields spec) {
    spec.allow("type", "field", "extraKeys");
    return new JsonCheck(spec.text("field", "expected"), spec.flag("extraKeys", false));
  }

  /** Reads this task field in place of {@code expected}. */
  public JsonCheck field(String name) {
    return new JsonCheck(name, extraKeys);
  }

  /** Lets the answer's objects have keys that the expected ones lack. */
  public JsonCheck extraKeys() {
    return new JsonCheck(field, true);
  }

  /** Empty for JSON's null. */
  @Override
  Optional<Object> expected(Task task) {
    return Optional.ofNullable(JsonValues.field(task, field));
  }

  @Override
  CheckResult compare(Optional<Object> expected, Attempt attempt) {
    return JsonValues.judge(
        attempt,
        actual -> {
          JsonDifference difference = new JsonDifference(expected.orElse(null), actual, extraKeys);
          return difference.isEmpty()
              ? CheckResult.pass()
              : CheckResult.fail("In the JSON, " + difference + ".")
                  .withScore(difference.shareAlike());
        });
  }

  @Override
  Map<String, Object> options() {
    return Map.of("type", "json", "extraKeys", extraKeys);
  }
}
