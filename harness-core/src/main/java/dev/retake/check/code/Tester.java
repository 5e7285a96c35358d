package dev.retake.check.code;

import dev.retake.agent.InfrastructureException;
import dev.retake.check.Attempt;
import dev.retake.check.CheckResult;
import dev.retake.task.Task;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Set;

/** What differs between the kinds of {@link CodeCheck}. Called from several threads at once. */
interface Tester {
  /** Throws BadInputException if the task has no test that can be run. */
  void validate(Task task, CodeSettings settings);

  /** Tries the sandbox and runtime once, and gives their versions; or throws BadInputException. */
  Map<String, String> runtime(CodeSettings settings);

  CheckResult run(Attempt attempt, CodeSettings settings) throws IOException, InterruptedException;

  /** The type, and the settings that only this kind has. */
  Map<String, String> described();

  /** Whether verdicts can change while the settings stay the same. */
  default boolean isOpaque() {
    return false;
  }

  default Set<String> fields(CodeSettings settings) {
    return Set.of(settings.field());
  }

  /** For {@link #runtime}, whose callers can't throw InterruptedException. */
  static InfrastructureException interrupted(InterruptedException cause) {
    Thread.currentThread().interrupt();
    return new InfrastructureException(
        InfrastructureException.Kind.TRANSIENT, "Interrupted.", Duration.ZERO, cause);
  }
}
