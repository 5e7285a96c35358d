/** Whole processes, timed side by side: Retake, promptfoo, a bare loop and plain JUnit. */
@NullMarked
package dev.retake.benchmarks.peers;

import org.jspecify.annotations.NullMarked;
