package dev.retake.report;

import dev.retake.report.diagnosis.RootCauses;
import dev.retake.report.diagnosis.SymptomSearch;
import dev.retake.stats.Summary;
import dev.retake.trial.Trial;

/** What the reports learn from one pass over the trials, in memory that doesn't grow with them. */
record TrialSurvey(SymptomSearch diagnosis, RootCauses causes, TagCounts byTag) {
  TrialSurvey(Summary summary) {
    this(new SymptomSearch(summary), new RootCauses(), new TagCounts());
  }

  /** Returns the number of the trial's root cause. */
  int add(Trial trial) {
    diagnosis.add(trial);
    byTag.add(trial);
    return causes.add(trial);
  }
}
