/** Runs untrusted programs under bubblewrap, in a container or, on request, unisolated. */
@NullMarked
package dev.retake.sandbox;

import org.jspecify.annotations.NullMarked;
