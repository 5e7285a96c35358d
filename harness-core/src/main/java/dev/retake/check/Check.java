package dev.retake.check;

import dev.retake.task.Task;
import java.util.Set;

/**
 * Judges one answer. Called from several threads at once.
 *
 * <p>An AssertionError fails the answer, and its message is the feedback. Any other exception means
 * that the check is broken: that is an error, which is never scored.
 */
@FunctionalInterface
public interface Check {
  CheckResult check(Attempt attempt) throws Exception;

  /** Throws BadInputException if this task can't be judged. Called before anything is paid for. */
  default void validate(Task task) {}

  /** The task fields that this check reads. As a final check's, they are masked in feedback. */
  default Set<String> fields() {
    return Set.of("expected");
  }

  /**
   * Whether feedback might quote the answer key, and so must be masked. Say no only for wording
   * that never holds the key's values: there, a mask would give the key away by where it falls, as
   * on the index in a JSON path.
   */
  default boolean mayQuoteKey() {
    return true;
  }
}
