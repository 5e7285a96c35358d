/** Reads trials for the reasons why they failed, and why reflection didn't pay. */
@NullMarked
package dev.retake.report.diagnosis;

import org.jspecify.annotations.NullMarked;
