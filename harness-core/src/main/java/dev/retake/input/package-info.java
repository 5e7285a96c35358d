/** Reads users' files, and says where they are wrong. */
@NullMarked
package dev.retake.input;

import org.jspecify.annotations.NullMarked;
