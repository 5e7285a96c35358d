/** Says what the figures are, and what they mean. */
@NullMarked
package dev.retake.report;

import org.jspecify.annotations.NullMarked;
