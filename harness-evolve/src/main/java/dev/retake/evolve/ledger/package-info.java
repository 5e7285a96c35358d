/** The append-only record of what the agent did, without the text of its requests. */
@NullMarked
package dev.retake.evolve.ledger;

import org.jspecify.annotations.NullMarked;
