package dev.retake.gate;

import dev.retake.report.GateReport.Verdict;

/** One reason for a verdict, and what to do about it. */
record Finding(Verdict verdict, String reason, String nextStep) {}
