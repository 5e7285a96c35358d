package dev.retake.agent;

import java.util.Locale;

/** On whose behalf a call is made. */
public enum Role {
  AGENT,
  REFLECTOR,
  JUDGE;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
