/** Finds the lessons that bear on a task. */
@NullMarked
package dev.retake.evolve.recall;

import org.jspecify.annotations.NullMarked;
