/** Compares short texts in English and Chinese without a model. Internal. */
@NullMarked
package dev.retake.evolve.internal.text;

import org.jspecify.annotations.NullMarked;
