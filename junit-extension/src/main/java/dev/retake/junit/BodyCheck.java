package dev.retake.junit;

import dev.retake.agent.Described;
import dev.retake.agent.Description;
import dev.retake.check.Attempt;
import dev.retake.check.Check;
import dev.retake.check.CheckResult;
import dev.retake.task.Task;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.opentest4j.MultipleFailuresError;

/** The test method as a check, behind the check that a hook has set, if any. */
final class BodyCheck implements Check, Described {
  private final TestCall call;
  private final @Nullable Check first;
  private final @Nullable TestThread thread;

  /** With no thread, the method runs on the trials' own. */
  BodyCheck(TestCall call, @Nullable Check first, @Nullable TestThread thread) {
    this.call = call;
    this.first = first;
    this.thread = thread;
  }

  @Override
  public CheckResult check(Attempt attempt) throws Exception {
    var grade = new Grade(attempt);
    if (first != null) {
      CheckResult result =
          attempt
              .step()
              .once("check before the body", CheckResult.class, () -> first.check(attempt));
      if (!result.passed()) {
        return result;
      }
      grade.startFrom(result);
    }
    return thread == null ? judge(attempt, grade) : thread.call(() -> judge(attempt, grade));
  }

  private CheckResult judge(Attempt attempt, Grade grade) throws Exception {
    try {
      call.invoke(attempt, grade);
      return grade.returned();
    } catch (AssertionError failure) {
      // assertAll reports any exception as a failed assertion, but a broken body is no wrong
      // answer.
      if (failure instanceof MultipleFailuresError several) {
        for (Throwable each : several.getFailures()) {
          if (each instanceof Exception broken) {
            throw broken;
          }
        }
      }
      return grade.failed(failure);
    }
  }

  @Override
  public void validate(Task task) {
    if (first != null) {
      first.validate(task);
    }
  }

  @Override
  public Set<String> fields() {
    return first == null ? Check.super.fields() : first.fields();
  }

  @Override
  public Description description() {
    Description body = Description.of(Map.of("type", "test method")).asOpaque();
    return first == null ? body : body.with("after", Description.of(first));
  }
}
