package dev.retake.gate;

import dev.retake.report.GateReport.Verdict;

/**
 * One reason for a verdict, and what to do about it.
 *
 * @param incomplete whether the reason is a trial that has no score
 */
record Finding(Verdict verdict, String reason, String nextStep, boolean incomplete) {
  Finding(Verdict verdict, String reason, String nextStep) {
    this(verdict, reason, nextStep, false);
  }
}
