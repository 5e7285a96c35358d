package dev.retake.temporal;

import io.temporal.activity.ActivityInterface;

/** The activity that workers offer. */
@ActivityInterface(namePrefix = "Retake")
public interface Trials {
  Outcome play(Terms terms, Job job);
}
