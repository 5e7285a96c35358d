package dev.retake.evolve.internal.ledger;

import dev.retake.evolve.Lesson;
import dev.retake.input.Text;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A lesson as the ledger is read: its evidence and wordings grow with each observation. */
final class GrowingLesson implements Lesson {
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

  GrowingLesson(String firstText, String rootCause, LedgerRows ledger) {
    id = idOf(firstText);
    this.rootCause = rootCause;
    this.ledger = ledger;
  }

  static String idOf(String firstText) {
    return Text.digest(firstText).substring(0, ID_LENGTH);
  }

  @Override
  public String id() {
    return id;
  }

  @Override
  public String text() {
    return best().text;
  }

  @Override
  public String author() {
    return best().by;
  }

  @Override
  public String rootCause() {
    return rootCause;
  }

  @Override
  public List<String> wordings() {
    return wordings.stream().map(each -> each.text).distinct().toList();
  }

  @Override
  public int tasks() {
    if (tasks == 0) {
      tasks = distinctTasks(rows.stream());
    }
    return tasks;
  }

  @Override
  public int helpful() {
    return helpful;
  }

  @Override
  public int harmful() {
    return harmful;
  }

  @Override
  public Instant lastSeen() {
    return Instant.ofEpochMilli(lastSeen);
  }

  @Override
  public Stream<String> observations() {
    return rows.stream().mapToObj(ledger::id);
  }

  long observationsAfter(Instant moment, int ledgerRows) {
    return rows.stream()
        .filter(row -> row >= ledgerRows || ledger.time(row) > moment.toEpochMilli())
        .count();
  }

  int tasksAmong(Set<String> observations) {
    return distinctTasks(rows.stream().filter(row -> observations.contains(ledger.id(row))));
  }

  boolean cameFrom(String request) {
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
