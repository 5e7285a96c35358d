/**
 * Turns an agent's failures into lessons, and promotes those into its instructions only on
 * evidence. Start at {@link dev.retake.evolve.Harness}.
 */
@NullMarked
package dev.retake.evolve;

import org.jspecify.annotations.NullMarked;
