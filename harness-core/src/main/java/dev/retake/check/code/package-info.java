/** Checks that run an answer's code against tests, in a sandbox. */
@NullMarked
package dev.retake.check.code;

import org.jspecify.annotations.NullMarked;
