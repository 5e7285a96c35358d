/** The append-only record of what the agent did, and the lessons that are derived from it. */
@NullMarked
package dev.retake.evolve.internal.ledger;

import org.jspecify.annotations.NullMarked;
