package dev.retake.sets;

import dev.retake.task.Tasks;

/**
 * Two sets of 20 model-written tasks, each a support message to extract fields from, for the {@code
 * json} check. The constants are classpath names, for use in annotations.
 */
public final class SupportJsonTasks {
  private static final String FOLDER = "dev/retake/sets/support-json/";

  public static final String DEVELOPMENT = FOLDER + "development.yaml";
  public static final String CANARY = FOLDER + "canary.yaml";

  private SupportJsonTasks() {}

  /** For tuning agents, prompts and lessons. */
  public static Tasks development() {
    return Tasks.find(DEVELOPMENT);
  }

  /** Held out for the gate. */
  public static Tasks canary() {
    return Tasks.find(CANARY);
  }
}
