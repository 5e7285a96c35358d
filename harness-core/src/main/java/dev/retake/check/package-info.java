/** Checks, which judge one answer. */
@NullMarked
package dev.retake.check;

import org.jspecify.annotations.NullMarked;
