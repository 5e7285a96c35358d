package dev.retake.sets;

/**
 * The classpath names of the bundled sets, for annotations and {@code Tasks.find}. All are
 * model-written. Tune on a development split, and keep the others held out: a canary split for the
 * gate, and the final one for final measurements.
 */
public final class BundledSets {
  static final String FOLDER = "dev/retake/sets/";

  /** Small Java methods with a fault, for the {@code java-tests} check. */
  public static final String JAVA_REPAIR_DEVELOPMENT = FOLDER + "java-repair/development.yaml";

  public static final String JAVA_REPAIR_CANARY = FOLDER + "java-repair/canary.yaml";
  public static final String JAVA_REPAIR_FINAL = FOLDER + "java-repair/final.yaml";

  /** Small Python functions with a trap, for the {@code pytest} check. */
  public static final String PYTHON_DEVELOPMENT = FOLDER + "python-functions/development.yaml";

  public static final String PYTHON_CANARY = FOLDER + "python-functions/canary.yaml";

  /** Support messages to answer with {@link SupportTools}, for the {@code tool-calls} check. */
  public static final String TOOLS_DEVELOPMENT = FOLDER + "support-tools/development.yaml";

  public static final String TOOLS_CANARY = FOLDER + "support-tools/canary.yaml";

  /** Support messages to extract fields from, for the {@code json} check. */
  public static final String JSON_DEVELOPMENT = FOLDER + "support-json/development.yaml";

  public static final String JSON_CANARY = FOLDER + "support-json/canary.yaml";

  private BundledSets() {}
}
