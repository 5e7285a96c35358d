package dev.retake.check;

import dev.retake.input.Json;
import dev.retake.input.Text;
import dev.retake.task.Task;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Gets JSON out of answers and task fields. */
final class JsonValues {
  private static final String FENCE = "```";

  private JsonValues() {}

  /** Judges the value that an answer is, or holds in its one code fence; fails any other answer. */
  static CheckResult judge(Attempt attempt, Function<@Nullable Object, CheckResult> judge) {
    Object value;
    try {
      value = Json.readStrictly(unfenced(new Echo(attempt, text -> text)));
    } catch (IllegalArgumentException e) {
      return CheckResult.fail(
          "The reply must be one JSON value, alone or in one code fence, but: "
              + Text.head(String.valueOf(e.getMessage()), 200));
    }
    return judge.apply(value);
  }

  private static String unfenced(Echo echo) {
    String answer = echo.answer();
    List<Integer> fences =
        Pattern.compile("(?m)^ {0,3}" + FENCE + "|" + FENCE + "\\z")
            .matcher(answer)
            .results()
            .filter(echo::isOwn)
            .map(fence -> fence.end())
            .limit(3)
            .toList();
    if (fences.size() != 2) {
      return answer;
    }
    return answer
        .substring(fences.get(0), fences.get(1) - FENCE.length())
        .replaceFirst("^(?i)json\\w*", "");
  }

  /** A task's field as JSON. Text, as in a table's cell, is parsed. */
  static @Nullable Object field(Task task, String name) {
    try {
      return Json.readStrictly(task.field(name));
    } catch (IllegalArgumentException e) {
      throw task.error(
          "has an \"%s\" field that is not JSON: %s. Write it as JSON."
              .formatted(name, e.getMessage()));
    }
  }
}
