package dev.retake.temporal;

import dev.retake.task.TrialId;
import java.util.Map;

/**
 * Names the trials of one job: one task, in one epoch.
 *
 * @param lines the arms to play, each with the number of lines that its trial had when sent. New
 *     lines are only kept if it still has as many, so none is ever kept twice.
 */
record JobId(long number, String task, int epoch, Map<String, Integer> lines) {
  TrialId trial(String arm) {
    return new TrialId(task, arm, epoch);
  }
}
