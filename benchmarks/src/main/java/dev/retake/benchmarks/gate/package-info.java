/**
 * Measures the gate's error rates and cost on simulated agents, whose true pass rates are known.
 */
@NullMarked
package dev.retake.benchmarks.gate;

import org.jspecify.annotations.NullMarked;
