package dev.retake.report;

import dev.retake.report.diagnosis.Diagnosis;
import dev.retake.report.diagnosis.RootCauses;
import dev.retake.stats.Summary;
import dev.retake.trial.Trial;

/** What the reports learn from one pass over the trials, in memory that doesn't grow with them. */
record Survey(Diagnosis diagnosis, RootCauses causes, ByTag byTag) {
  Survey(Summary summary) {
    this(new Diagnosis(summary), new RootCauses(), new ByTag());
  }

  /** Returns the number of the trial's root cause. */
  int add(Trial trial) {
    diagnosis.add(trial);
    byTag.add(trial);
    return causes.add(trial);
  }
}
