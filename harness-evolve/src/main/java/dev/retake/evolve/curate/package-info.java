/** Chooses what to propose. */
@NullMarked
package dev.retake.evolve.curate;

import org.jspecify.annotations.NullMarked;
