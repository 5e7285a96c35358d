/** harness.yaml, read into types. */
@NullMarked
package dev.retake.evolve.internal.config;

import org.jspecify.annotations.NullMarked;
