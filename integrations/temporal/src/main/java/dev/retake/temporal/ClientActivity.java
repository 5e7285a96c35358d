package dev.retake.temporal;

import io.temporal.activity.ActivityInterface;
import java.util.List;
import java.util.Set;

/** The client, as its workflow sees it: a local activity. */
@ActivityInterface(namePrefix = "Retake")
public interface ClientActivity {
  /**
   * Keeps the results, and returns the jobs to begin. It may be called again with the same ones.
   *
   * @param running the numbers of the jobs that are still out
   * @param more whether further jobs are wanted
   */
  List<JobInput> exchange(List<JobResult> ended, Set<Long> running, boolean more);
}
