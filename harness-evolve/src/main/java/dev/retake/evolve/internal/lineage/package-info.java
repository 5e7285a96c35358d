/** The hash-chained record of every decision, and the one place where surfaces are written. */
@NullMarked
package dev.retake.evolve.internal.lineage;

import org.jspecify.annotations.NullMarked;
