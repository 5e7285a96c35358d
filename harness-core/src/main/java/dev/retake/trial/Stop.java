package dev.retake.trial;

import java.util.Locale;

/** Why a trial ended. */
public enum Stop {
  PASSED("passed"),
  ROUNDS("round limit reached"),
  STALLED("stalled-round limit reached"),
  TOKENS("token limit reached"),
  MONEY("money limit reached"),
  CALLS("call limit reached"),
  SECONDS("time limit reached"),
  ANSWERS("recorded answers ran out");

  private final String reason;

  Stop(String reason) {
    this.reason = reason;
  }

  /** In words, such as "round limit reached". */
  public String reason() {
    return reason;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
