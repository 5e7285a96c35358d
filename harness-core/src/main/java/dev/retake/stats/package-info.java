/** The figures of a run, and the formulas behind them. */
@NullMarked
package dev.retake.stats;

import org.jspecify.annotations.NullMarked;
