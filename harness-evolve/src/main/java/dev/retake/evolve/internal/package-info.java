/**
 * How {@link dev.retake.evolve.Harness} works. Nothing under this package is API: its types are
 * public only to reach one another, and may change in any release.
 */
@NullMarked
package dev.retake.evolve.internal;

import org.jspecify.annotations.NullMarked;
