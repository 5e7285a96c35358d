/** The seven guards that each candidate must pass. */
@NullMarked
package dev.retake.evolve.internal.guard;

import org.jspecify.annotations.NullMarked;
