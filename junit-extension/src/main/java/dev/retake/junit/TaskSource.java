package dev.retake.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.provider.ArgumentsSource;

/**
 * Makes a {@code @ParameterizedTest} play one trial in each invocation, with fresh fixtures. The
 * method's first parameter is the {@link dev.retake.check.Attempt}.
 *
 * <p>All else is as for {@link AgentTest}, except that trials run one at a time, and each answers
 * its own first round: a shared one would have left its effects in another trial's fixtures.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Execution(ExecutionMode.SAME_THREAD)
@ArgumentsSource(TaskSourceExtension.class)
@ExtendWith(TaskSourceExtension.class)
public @interface TaskSource {
  /** A classpath resource, file or folder. Leave it out if a static hook sets the tasks. */
  String tasks() default "";

  /** By default single, retry and reflect. A hook must define any arm that isn't built in. */
  String[] arms() default {};

  int epochs() default 1;

  /** The arm that the bar judges; by default the first. */
  String arm() default "";

  /** The share of its trials that the judged arm must solve; by default all of them. */
  double minSuccessRate() default Double.NaN;
}
