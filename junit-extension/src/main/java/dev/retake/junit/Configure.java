package dev.retake.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method that changes the experiment, after the annotation and before the configuration
 * parameters. It takes an {@link dev.retake.experiment.Experiment.Builder} or, for a {@link
 * CanaryGate}, a {@link dev.retake.gate.Gate.Builder}, and may take {@link Overrides}.
 *
 * <pre>
 * &#64;Configure
 * void configure(Experiment.Builder experiment) {
 *   experiment.check(CodeChecks.javaTests()).limits(limits -&gt; limits.withRounds(3));
 * }
 * </pre>
 *
 * <p>A check set here runs on the trials' threads, and an answer that passes it goes on to the
 * body. Only a static method may change which trials there are, since JUnit lists them before it
 * makes an instance. The method may be called more than once.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Configure {
  /** The names of the test methods that it is for; by default all. */
  String[] value() default {};
}
