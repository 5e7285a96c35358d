package dev.retake.evolve.internal.paid;

/** An outage, a spent budget or an unreadable reply left a question open. */
public final class Undecided extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Undecided(String why) {
    super(why, null, false, false);
  }

  public String why() {
    return String.valueOf(getMessage());
  }
}
