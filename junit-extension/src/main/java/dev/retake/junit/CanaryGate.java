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
 * Judges the {@link UnderTest} agent against a baseline, with the method's body as the check. The
 * test passes on PASS and on nothing else.
 *
 * <pre>
 * &#64;CanaryGate(tasks = "canary.jsonl", baseline = "baselines/refunds")
 * void doesNotRegress(Attempt attempt) {
 *   assertThat(attempt.answer()).contains(attempt.task().expected());
 * }
 * </pre>
 *
 * <p>{@code -Dretake.baseline=record} records the baseline instead, and shows the test as skipped.
 * A {@link Configure} method that takes a {@link dev.retake.gate.Gate.Builder} sets the margin, the
 * ceilings and the rest.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@TestTemplate
@Execution(ExecutionMode.SAME_THREAD)
@ExtendWith(TemplateProvider.class)
public @interface CanaryGate {
  /** The canary set: a classpath resource, file or folder. Leave it out if a hook sets it. */
  String tasks() default "";

  /** The baseline's folder, relative to the working directory. */
  String baseline();

  /** The set that the agent was tuned on, which the canaries must not overlap. */
  String development() default "";

  /** The arm that is judged; by default the first, which is single unless a hook says otherwise. */
  String arm() default "";

  /**
   * The arm that is in force, if it can still be run. It then records the baseline as far as the
   * gate reads, so none needs recording in advance.
   */
  String against() default "";

  /** Runs the body on the trials' threads: it must be thread-safe, and sees no thread-locals. */
  boolean concurrentBody() default false;
}
