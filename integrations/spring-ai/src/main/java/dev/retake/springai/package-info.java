/** Spring AI chat models and clients as agents. */
@NullMarked
package dev.retake.springai;

import org.jspecify.annotations.NullMarked;
