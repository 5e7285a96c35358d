package dev.retake.experiment;

import dev.retake.trial.Plan;
import dev.retake.trial.Trial;

/** Follows a run. Called from several threads at once; it must be quick, and must not throw. */
public interface RunListener {
  /** The run is about to open; stored trials follow. */
  default void started(Plan plan) {}

  /** A trial that the folder already held, finished or not. */
  default void restored(Trial trial) {}

  /** A trial has finished, met an error or been stopped. It is in the journal by now. */
  default void ended(Trial trial) {}

  /** The run is closed, complete or not, or its folder was refused. */
  default void closed() {}
}
