package dev.retake.evolve;

import java.util.Locale;

/** What a decision did. */
public enum Action {
  PROMOTED,
  /** A guard said no. */
  REFUSED,
  /** A guard could not decide, as in an outage. Nothing changed, and it may be tried again. */
  UNDECIDED,
  /** It passed the guards, and waits for a person's approval. */
  PENDING,
  /** A person said no. */
  REJECTED,
  DEMOTED,
  ROLLED_BACK,
  EXPIRED,
  FROZEN,
  UNFROZEN,
  /** A dry run's, which the lineage never holds: it passed every guard but the canary. */
  PROPOSED;

  /** Whether the decision's changes were made to the files. */
  public boolean writes() {
    return this == PROMOTED || this == DEMOTED || this == ROLLED_BACK || this == EXPIRED;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
