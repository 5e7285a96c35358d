/**
 * The files that an agent reads, the edits that may be made to them, and the zones that allow
 * those.
 */
@NullMarked
package dev.retake.evolve.internal.surface;

import org.jspecify.annotations.NullMarked;
