package dev.retake.evolve.internal.ledger;

import dev.retake.evolve.internal.text.Bullets;
import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;

/** Groups the ledger's reflections into lessons in one pass, in bounded memory. */
final class Grouping {
  private static final int LESSONS_KEPT = 100_000;
  private static final int MOST_LESSONS = 120_000;

  final LedgerRows rows = new LedgerRows();
  final Map<String, GrowingLesson> byId = new LinkedHashMap<>();
  private final Duration expiry;
  private Groups groups = new Groups();

  Grouping(Duration expiry) {
    this.expiry = expiry;
  }

  void add(Observation observation) {
    int row = rows.add(observation);
    for (Insight insight : observation.insights()) {
      String text = Bullets.of(insight.rootCause(), insight.fix());
      GrowingLesson lesson = lessonFor(text, insight);
      if (observation.at() - lesson.lastSeen().toEpochMilli() >= expiry.toMillis()) {
        lesson.forgetEvidence();
      }
      lesson.add(row, observation.at(), text, insight);
    }
    if (byId.size() > MOST_LESSONS) {
      forgetTheWeakest();
    }
  }

  private GrowingLesson lessonFor(String text, Insight insight) {
    GrowingLesson known = byId.get(GrowingLesson.idOf(text));
    GrowingLesson lesson =
        known != null
            ? known
            : groups.findOrAdd(
                text, insight, () -> new GrowingLesson(text, insight.rootCause(), rows));
    byId.putIfAbsent(lesson.id(), lesson);
    return lesson;
  }

  private void forgetTheWeakest() {
    groups.lessons().stream()
        .sorted(
            Comparator.comparingInt(GrowingLesson::tasks).thenComparing(GrowingLesson::lastSeen))
        .limit(byId.size() - LESSONS_KEPT)
        .forEach(lesson -> byId.remove(lesson.id()));
    groups = groups.keeping(lesson -> byId.containsKey(lesson.id()));
  }
}
