/** The append-only record of rounds, and the other files that figures are derived from. */
@NullMarked
package dev.retake.journal;

import org.jspecify.annotations.NullMarked;
