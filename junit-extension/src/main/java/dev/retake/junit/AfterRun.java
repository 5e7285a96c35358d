package dev.retake.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method that takes the {@link dev.retake.report.Results} of a complete run, to assert more
 * than the bar does. Its failure is the gate's. After a {@link CanaryGate} that passed, it takes
 * the {@link dev.retake.gate.GateResult} instead.
 *
 * <pre>
 * &#64;AfterRun
 * void reflectionPays(Results results) {
 *   assertThat(results).comparison("reflect", "retry").isBetter();
 * }
 * </pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface AfterRun {
  /** The names of the test methods that it is for; by default all. */
  String[] value() default {};
}
