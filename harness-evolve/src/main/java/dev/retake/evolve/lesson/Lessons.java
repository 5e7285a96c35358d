package dev.retake.evolve.lesson;

import dev.retake.evolve.ledger.Ledger;
import dev.retake.evolve.ledger.Observation;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** All that the ledger has taught and that hasn't expired. */
public final class Lessons {
  public static final Lessons NONE = new Lessons(new LedgerRows(), Map.of());

  private final LedgerRows rows;
  private final Map<String, Lesson> byId;

  private Lessons(LedgerRows rows, Map<String, Lesson> byId) {
    this.rows = rows;
    this.byId = byId;
  }

  /**
   * Reflects on the ledger and on observations that aren't in it yet.
   *
   * @param expiry how long a lesson lasts without fresh evidence
   */
  public static Lessons from(Ledger ledger, List<Observation> more, Instant now, Duration expiry) {
    var grouping = new Grouping(expiry);
    ledger.forEach(grouping::add);
    more.forEach(grouping::add);
    grouping.byId.values().removeIf(lesson -> !lesson.lastSeen().plus(expiry).isAfter(now));
    return new Lessons(grouping.rows, grouping.byId);
  }

  /** The strongest first. */
  public List<Lesson> all() {
    return byId.values().stream().sorted(Lesson.STRONGEST_FIRST).toList();
  }

  public Optional<Lesson> find(String id) {
    return Optional.ofNullable(byId.get(id));
  }

  /** How many rows the ledger has. */
  public int observations() {
    return rows.size();
  }

  public boolean hasObservation(String id) {
    return IntStream.range(0, rows.size()).anyMatch(row -> rows.id(row).equals(id));
  }
}
