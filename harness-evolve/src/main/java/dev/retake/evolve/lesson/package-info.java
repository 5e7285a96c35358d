/** Lessons, which are derived from the ledger and never stored apart from it. */
@NullMarked
package dev.retake.evolve.lesson;

import org.jspecify.annotations.NullMarked;
