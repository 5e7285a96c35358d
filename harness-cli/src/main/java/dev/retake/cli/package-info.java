/** The retake command: a thin front on the engine. */
@NullMarked
package dev.retake.cli;

import org.jspecify.annotations.NullMarked;
