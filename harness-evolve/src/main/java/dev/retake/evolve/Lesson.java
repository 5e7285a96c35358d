package dev.retake.evolve;

import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/** One learned bullet, with its evidence. Every count is derived from the ledger. */
public interface Lesson {
  /** Stays the same as the ledger grows. */
  String id();

  /** The wording after which the next round did best. */
  String text();

  /** The model that wrote that wording. */
  String author();

  String rootCause();

  /** Some of the ways in which it was put. */
  List<String> wordings();

  /** Its evidence: the number of distinct tasks behind it. */
  int tasks();

  /** How often the round after it passed, or scored higher. */
  int helpful();

  /** How often the round after it scored lower. */
  int harmful();

  Instant lastSeen();

  /** The ids of the observations that support it, oldest first. */
  Stream<String> observations();
}
