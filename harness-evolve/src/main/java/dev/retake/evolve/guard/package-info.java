/** Proposals, and the seven guards that each must pass. */
@NullMarked
package dev.retake.evolve.guard;

import org.jspecify.annotations.NullMarked;
