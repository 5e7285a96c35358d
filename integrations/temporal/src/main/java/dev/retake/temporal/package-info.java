/**
 * Runs and gates as Temporal workflows. The client keeps the journal and the budget, and workers
 * play the trials.
 */
@NullMarked
package dev.retake.temporal;

import org.jspecify.annotations.NullMarked;
