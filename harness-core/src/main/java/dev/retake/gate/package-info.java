/** The canary gate: baselines, the sequential test, and what keeps a set held out. */
@NullMarked
package dev.retake.gate;

import org.jspecify.annotations.NullMarked;
