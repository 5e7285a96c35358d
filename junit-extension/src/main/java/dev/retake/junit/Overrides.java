package dev.retake.junit;

import dev.retake.input.Fields;

/** What the configuration parameters change. A hook, body or fixture method may take it. */
public final class Overrides {
  private final Fields parameters;

  Overrides(Fields parameters) {
    this.parameters = parameters;
  }

  /** Whether {@code retake.model} or {@code retake.agent} replaces the test's own agent. */
  public boolean replacesAgent() {
    return parameters.has("agent");
  }

  /** The {@code retake.*} parameters, nested as in an experiment file. */
  public Fields parameters() {
    return parameters;
  }
}
