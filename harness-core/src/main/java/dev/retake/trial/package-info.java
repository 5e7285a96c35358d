/** Arms and limits, which shape a trial, and the rounds that it leaves. */
@NullMarked
package dev.retake.trial;

import org.jspecify.annotations.NullMarked;
