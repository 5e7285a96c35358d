/** harness.yaml, read into types. */
@NullMarked
package dev.retake.evolve.config;

import org.jspecify.annotations.NullMarked;
