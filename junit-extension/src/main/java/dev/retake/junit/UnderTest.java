package dev.retake.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the field that holds the {@link dev.retake.agent.Agent}, or the {@link
 * dev.retake.agent.Reflector} that belongs to it. It is read after the {@code @BeforeEach} methods,
 * and may be static, inherited or in an enclosing class; the innermost class that has one wins.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.FIELD, ElementType.ANNOTATION_TYPE})
public @interface UnderTest {}
