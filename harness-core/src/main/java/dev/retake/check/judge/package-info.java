/** A model as a check, and its calibration against labelled answers. */
@NullMarked
package dev.retake.check.judge;

import org.jspecify.annotations.NullMarked;
