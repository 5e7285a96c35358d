/** Finds the lessons that bear on a task. */
@NullMarked
package dev.retake.evolve.internal.search;

import org.jspecify.annotations.NullMarked;
