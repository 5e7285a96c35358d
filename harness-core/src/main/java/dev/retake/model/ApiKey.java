package dev.retake.model;

import dev.retake.input.BadInputException;
import dev.retake.input.Fields;
import dev.retake.input.Secrets;
import org.jspecify.annotations.Nullable;

/** A key, or what to say about its absence. It is missed only when needed: replay needs none. */
final class ApiKey {
  private static final ApiKey NONE = new ApiKey("", null);

  private final String value;
  private final @Nullable BadInputException problem;

  private ApiKey(String value, @Nullable BadInputException problem) {
    this.value = value;
    this.problem = problem;
  }

  static ApiKey of(@Nullable String given, Fields settings, String origin) {
    String key = given == null ? "" : given.strip();
    Secrets.register(key);
    if (key.isEmpty()) {
      return new ApiKey(
          "", settings.error("apiKeyEnv", origin + " is not set. Put the key in it."));
    }
    if (!key.matches("[ -~]+")) {
      String message = origin + " holds a line break or other stray character. Copy the key again.";
      return new ApiKey("", settings.error("apiKeyEnv", message));
    }
    return new ApiKey(key, null);
  }

  /** The key in the variable that {@code apiKeyEnv} names, or else in the usual one, if any. */
  static ApiKey from(Fields settings, @Nullable String usualVariable) {
    String variable = settings.has("apiKeyEnv") ? settings.text("apiKeyEnv") : usualVariable;
    if (variable == null) {
      return NONE;
    }
    String key = System.getenv(variable);
    // What doesn't look like a name may be the key itself, and must not be quoted.
    if (key == null && !variable.matches("[A-Z_][A-Z0-9_]*")) {
      String message =
          "\"apiKeyEnv\" names no environment variable. Give the variable's name, not the key.";
      return new ApiKey("", settings.error("apiKeyEnv", message));
    }
    return of(key, settings, "the environment variable " + variable);
  }

  /** Empty if no key is to be sent. */
  String value() {
    if (problem != null) {
      throw problem;
    }
    return value;
  }
}
