/** The engine: plays trials round by round, many at once. */
@NullMarked
package dev.retake.loop;

import org.jspecify.annotations.NullMarked;
