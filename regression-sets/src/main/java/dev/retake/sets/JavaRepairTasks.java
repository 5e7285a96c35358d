package dev.retake.sets;

import dev.retake.task.Tasks;

/**
 * Three sets of 50 model-written tasks, each a small Java method with a fault, for the {@code
 * java-tests} check. The constants are classpath names, for use in annotations.
 */
public final class JavaRepairTasks {
  private static final String FOLDER = "dev/retake/sets/java-repair/";

  public static final String DEVELOPMENT = FOLDER + "development.yaml";
  public static final String CANARY = FOLDER + "canary.yaml";
  public static final String FINAL = FOLDER + "final.yaml";

  private JavaRepairTasks() {}

  /** For tuning agents, prompts and lessons. */
  public static Tasks development() {
    return Tasks.find(DEVELOPMENT);
  }

  /** Held out for the gate. */
  public static Tasks canary() {
    return Tasks.find(CANARY);
  }

  /** Held out for final measurements. */
  public static Tasks finalSet() {
    return Tasks.find(FINAL);
  }
}
