package dev.retake.gate;

import dev.retake.report.GateReport.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * One reason for a verdict, and what to do about it.
 *
 * @param shortfall set if the reason is a trial that has no score
 */
record Reason(Verdict verdict, String text, String nextStep, @Nullable Shortfall shortfall) {
  Reason(Verdict verdict, String text, String nextStep) {
    this(verdict, text, nextStep, null);
  }
}
