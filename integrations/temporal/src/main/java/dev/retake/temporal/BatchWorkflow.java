package dev.retake.temporal;

import io.temporal.workflow.SignalMethod;
import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;

/** A batch of a run: all of an experiment, or one pass of a gate. */
@WorkflowInterface
public interface BatchWorkflow {
  @WorkflowMethod(name = "RetakeBatch")
  void play(BatchSettings settings);

  /** Begins no more jobs, and asks those that are out to end. Their work is kept. */
  @SignalMethod
  void stop();
}
