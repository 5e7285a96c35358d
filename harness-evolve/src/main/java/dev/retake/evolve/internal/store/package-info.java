/** Durable writes, shared by the ledger, the lineage and the surfaces. Internal. */
@NullMarked
package dev.retake.evolve.internal.store;

import org.jspecify.annotations.NullMarked;
