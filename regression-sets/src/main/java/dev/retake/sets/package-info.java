/** The task sets that come with Retake. */
@NullMarked
package dev.retake.sets;

import org.jspecify.annotations.NullMarked;
