package dev.retake.temporal;

import io.temporal.activity.ActivityInterface;

/** The activity that workers offer. */
@ActivityInterface(namePrefix = "Retake")
public interface WorkerActivity {
  JobResult play(BatchSettings settings, JobInput job);
}
