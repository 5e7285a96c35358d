/** Tasks, and the sets that they come in. */
@NullMarked
package dev.retake.task;

import org.jspecify.annotations.NullMarked;
