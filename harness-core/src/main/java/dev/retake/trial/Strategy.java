package dev.retake.trial;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** What an agent gets after a failed round. */
public enum Strategy {
  /** No further round. */
  SINGLE,
  /** The same request again: the control. */
  RETRY,
  /** Its last answer and the check's feedback. */
  FEEDBACK,
  /** Its last answer, the feedback, and reflections. */
  REFLECT;

  public static Optional<Strategy> named(String name) {
    return Arrays.stream(values()).filter(s -> s.toString().equals(name)).findFirst();
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
