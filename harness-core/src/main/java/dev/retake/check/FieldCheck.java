package dev.retake.check;

import dev.retake.agent.Description;
import dev.retake.task.Task;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * A check that compares the answer with one field of the task.
 *
 * @param <E> what is expected, as read from that field
 */
abstract class FieldCheck<E> implements BuiltInCheck {
  final String field;

  FieldCheck(String field) {
    this.field = field;
  }

  /** Throws BadInputException if the task's field can't be used. */
  abstract E expected(Task task);

  abstract CheckResult compare(E expected, Attempt attempt);

  /** The type and the options, by the keys that they have in an experiment file. */
  abstract Map<String, Object> options();

  @Override
  public CheckResult check(Attempt attempt) {
    return compare(expected(attempt.task()), attempt);
  }

  @Override
  public void validate(Task task) {
    expected(task);
  }

  @Override
  public Set<String> fields() {
    return Set.of(field);
  }

  @Override
  public Description description() {
    Map<String, String> settings = new HashMap<>(Map.of("field", field));
    options().forEach((key, value) -> settings.put(key, value.toString()));
    return Description.of(settings);
  }
}
