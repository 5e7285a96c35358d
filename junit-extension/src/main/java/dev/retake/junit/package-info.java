/** Agent tasks as JUnit tests: start at {@link dev.retake.junit.AgentTest}. */
@NullMarked
package dev.retake.junit;

import org.jspecify.annotations.NullMarked;
