package dev.retake.check;

import dev.retake.agent.Description;
import dev.retake.input.Fields;
import dev.retake.task.Task;
import java.util.Map;
import java.util.Set;

/** JSON equality. Key order and the spelling of numbers don't matter; list order does. */
public final class JsonCheck implements BuiltInCheck {
  private final String field;
  private final boolean extraKeys;

  JsonCheck(String field, boolean extraKeys) {
    this.field = field;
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

  @Override
  public CheckResult check(Attempt attempt) {
    Object expected = JsonValues.field(attempt.task(), field);
    return JsonValues.judge(
        attempt,
        actual -> {
          JsonDifference difference = new JsonDifference(expected, actual, extraKeys);
          return difference.isEmpty()
              ? CheckResult.pass()
              : CheckResult.fail("In the JSON, " + difference + ".")
                  .withScore(difference.shareAlike());
        });
  }

  @Override
  public void validate(Task task) {
    JsonValues.field(task, field);
  }

  @Override
  public Set<String> fields() {
    return Set.of(field);
  }

  @Override
  public Description description() {
    return Description.of(
        Map.of("type", "json", "field", field, "extraKeys", String.valueOf(extraKeys)));
  }
}
