package dev.retake.sets;

import dev.retake.task.Tasks;

/**
 * Two sets of 24 model-written tasks, each a small Python function with a trap, for the {@code
 * pytest} check. The constants are classpath names, for use in annotations.
 */
public final class PythonFunctionTasks {
  private static final String FOLDER = "dev/retake/sets/python-functions/";

  public static final String DEVELOPMENT = FOLDER + "development.yaml";
  public static final String CANARY = FOLDER + "canary.yaml";

  private PythonFunctionTasks() {}

  /** For tuning agents, prompts and lessons. */
  public static Tasks development() {
    return Tasks.find(DEVELOPMENT);
  }

  /** Held out for the gate. */
  public static Tasks canary() {
    return Tasks.find(CANARY);
  }
}
