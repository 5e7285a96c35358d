/** Tokens and exact money. */
@NullMarked
package dev.retake.cost;

import org.jspecify.annotations.NullMarked;
