package dev.retake.evolve.internal.ledger;

import dev.retake.evolve.Lesson;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** All that the ledger has taught and that hasn't expired. */
public final class Lessons {
  public static final Lessons NONE = new Lessons(new LedgerRows(), Map.of());

  /** The best-supported first. */
  public static final Comparator<Lesson> STRONGEST_FIRST =
      Comparator.comparingInt((Lesson lesson) -> lesson.harmful() - lesson.helpful())
          .thenComparingInt(lesson -> -lesson.tasks())
          .thenComparing(Lesson::id);

  private final LedgerRows rows;
  private final Map<String, GrowingLesson> byId;

  private Lessons(LedgerRows rows, Map<String, GrowingLesson> byId) {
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
    return byId.values().stream().map(Lesson.class::cast).sorted(STRONGEST_FIRST).toList();
  }

  public int size() {
    return byId.size();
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

  /**
   * How many of a lesson's observations came after a moment, at which the ledger had so many rows.
   * The ledger may have been replaced since.
   */
  public long observationsAfter(String lesson, Instant moment, int ledgerRows) {
    return byId.containsKey(lesson) ? byId.get(lesson).observationsAfter(moment, ledgerRows) : 0;
  }

  /** The distinct tasks among those of a lesson's observations that are named. */
  public int tasksAmong(String lesson, Set<String> observations) {
    return byId.containsKey(lesson) ? byId.get(lesson).tasksAmong(observations) : 0;
  }

  /** Whether a request with this digest is among a lesson's evidence. */
  public boolean cameFrom(String lesson, String request) {
    return byId.containsKey(lesson) && byId.get(lesson).cameFrom(request);
  }
}
