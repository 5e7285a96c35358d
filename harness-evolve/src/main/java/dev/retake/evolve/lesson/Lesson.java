package dev.retake.evolve.lesson;

import dev.retake.evolve.ledger.Insight;
import dev.retake.input.Text;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One learned bullet, with its evidence. Every count is derived from the ledger. */
public final class Lesson {
  /** The best-supported first. */
  public static final Comparator<Lesson> STRONGEST_FIRST =
      Comparator.comparingInt((Lesson lesson) -> lesson.harmful - lesson.helpful)
          .thenComparingInt(lesson -> -lesson.tasks())
          .thenComparing(Lesson::id);

  private static final int MOST_WORDINGS = 5;
  private static final int ID_LENGTH = 12;

  private static final class Wording {
    final String text;
    final String by;
    int merit;
    int uses;

    Wording(String text, String by) {
      this.text = text;
      this.by = by;
    }
  }

  private final String id;
  private final String rootCause;
  private final LedgerRows ledger;
  private final List<Wording> wordings = new ArrayList<>(1);
  private Ints rows = new Ints();
  private int helpful;
  private int harmful;
  private int tasks;
  private long lastSeen;

  Lesson(String firstText, String rootCause, LedgerRows ledger) {
    id = idOf(firstText);
    this.rootCause = rootCause;
    this.ledger = ledger;
  }

  static String idOf(String firstText) {
    return Text.digest(firstText).substring(0, ID_LENGTH);
  }

  /** Stays the same as the ledger grows. */
  public String id() {
    return id;
  }

  /** The wording after which the next round did best. */
  public String text() {
    return best().text;
  }

  /** The model that wrote that wording. */
  public String author() {
    return best().by;
  }

  public String rootCause() {
    return rootCause;
  }

  /** Some of the ways in which it was put. */
  public List<String> wordings() {
    return wordings.stream().map(each -> each.text).distinct().toList();
  }

  /** Its evidence: the number of distinct tasks behind it. */
  public int tasks() {
    if (tasks == 0) {
      tasks = distinctTasks(rows.stream());
    }
    return tasks;
  }

  /** How often the round after it passed, or scored higher. */
  public int helpful() {
    return helpful;
  }

  /** How often the round after it scored lower. */
  public int harmful() {
    return harmful;
  }

  public Instant lastSeen() {
    return Instant.ofEpochMilli(lastSeen);
  }

  /** The ids of the observations that support it, oldest first. */
  public Stream<String> observations() {
    return rows.stream().mapToObj(ledger::id);
  }

  /**
   * How many came after a moment, at which the ledger had so many rows. It may have been replaced
   * since.
   */
  public long observationsAfter(Instant moment, int ledgerRows) {
    return rows.stream()
        .filter(row -> row >= ledgerRows || ledger.time(row) > moment.toEpochMilli())
        .count();
  }

  /** The distinct tasks among those of its observations that are named. */
  public int tasksAmong(Set<String> observations) {
    return distinctTasks(rows.stream().filter(row -> observations.contains(ledger.id(row))));
  }

  /** Whether a request with this digest is among its evidence. */
  public boolean cameFrom(String request) {
    long task = LedgerRows.bits(request);
    return rows.stream().anyMatch(row -> ledger.task(row) == task);
  }

  @Override
  public String toString() {
    return id + " " + text();
  }

  void add(int row, long at, String text, Insight insight) {
    int merit =
        switch (insight.effect()) {
          case HELPED -> 1;
          case HARMED -> -1;
          case NONE -> 0;
        };
    helpful += Math.max(0, merit);
    harmful += Math.max(0, -merit);
    rows.add(row);
    tasks = 0;
    lastSeen = Math.max(lastSeen, at);
    Wording wording = wording(text, insight.by());
    wording.merit += merit;
    wording.uses++;
  }

  void forgetEvidence() {
    rows = new Ints();
    wordings.clear();
    helpful = 0;
    harmful = 0;
  }

  private Wording wording(String text, String by) {
    for (Wording known : wordings) {
      if (known.text.equals(text) && known.by.equals(by)) {
        return known;
      }
    }
    if (wordings.size() == MOST_WORDINGS) {
      // The first stays: it is what the others were matched against.
      wordings.remove(
          Collections.min(
              wordings.subList(1, MOST_WORDINGS), Comparator.comparingInt(each -> each.uses)));
    }
    var wording = new Wording(text, by.intern());
    wordings.add(wording);
    return wording;
  }

  private Wording best() {
    return Collections.max(
        wordings,
        Comparator.comparingInt((Wording each) -> each.merit).thenComparingInt(each -> each.uses));
  }

  private int distinctTasks(IntStream among) {
    long[] sorted = among.mapToLong(ledger::task).sorted().toArray();
    return (int)
        IntStream.range(0, sorted.length).filter(i -> i == 0 || sorted[i] != sorted[i - 1]).count();
  }
}
