/** What runs inside the sandbox for Java answers. It may use the JDK and nothing else. */
@NullMarked
package dev.retake.check.code.guest;

import org.jspecify.annotations.NullMarked;
