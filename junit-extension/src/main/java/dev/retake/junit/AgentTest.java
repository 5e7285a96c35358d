package dev.retake.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.TestTemplate;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/**
 * Runs the {@link UnderTest} agent on a set of tasks, with the method's body as the check.
 *
 * <pre>
 * &#64;AgentTest(tasks = "refunds.jsonl", epochs = 3, minSuccessRate = 0.8)
 * void statesTheRefund(Attempt attempt) {
 *   assertThat(attempt.answer()).contains(attempt.task().expected());
 * }
 * </pre>
 *
 * <p>The body runs once a round, and a failed assertion is the feedback. JUnit shows a {@code run}
 * test that plays all trials at once, one test for each trial, and a closing {@code gate} that
 * fails if the bar is missed. {@link Configure} sets whatever has no attribute here.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@TestTemplate
@Execution(ExecutionMode.SAME_THREAD)
@ExtendWith(TemplateProvider.class)
public @interface AgentTest {
  /** A classpath resource, file or folder. Leave it out if a static hook sets the tasks. */
  String tasks() default "";

  /** By default single, retry and reflect. A hook must define any arm that isn't built in. */
  String[] arms() default {};

  int epochs() default 1;

  /** The arm that the bar judges; by default the first. */
  String arm() default "";

  /** The share of its trials that the judged arm must solve; by default all of them. */
  double minSuccessRate() default Double.NaN;

  /** Runs the body on the trials' threads: it must be thread-safe, and sees no thread-locals. */
  boolean concurrentBody() default false;
}
