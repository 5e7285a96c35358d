package dev.retake.gate;

import dev.retake.report.GateReport.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * One reason for a verdict, and what to do about it.
 *
 * @param shortfall set if the reason is a trial that has no score
 */
record Finding(Verdict verdict, String reason, String nextStep, @Nullable Shortfall shortfall) {
  Finding(Verdict verdict, String reason, String nextStep) {
    this(verdict, reason, nextStep, null);
  }
}
