package dev.retake.evolve.internal.ledger;

import dev.retake.evolve.internal.text.Bullets;
import dev.retake.evolve.internal.text.Gist;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Lessons, indexed so that a reflection finds the one that it repeats. */
final class Groups {
  private static final double SAME_TEXT = 0.8;
  private static final double SAME_CAUSE = 0.7;
  // One vague cause must not pool the evidence for unrelated fixes.
  private static final double RELATED_FIX = 0.25;

  private final List<GrowingLesson> lessons = new ArrayList<>();
  private final List<Gist> fixes = new ArrayList<>();
  private final GistIndex texts = new GistIndex(SAME_TEXT);
  private final GistIndex causes = new GistIndex(SAME_CAUSE);

  /**
   * The lesson with nearly this text, or with this root cause and a related fix; else a new one.
   */
  GrowingLesson findOrAdd(String bullet, Insight insight, Supplier<GrowingLesson> fresh) {
    Gist fix = Gist.of(insight.fix());
    Gist text = bullet.equals(insight.fix()) ? fix : Gist.of(bullet);
    OptionalInt found = texts.nearest(text, any -> true);
    if (found.isPresent()) {
      return lessons.get(found.getAsInt());
    }
    Gist cause = Gist.of(Bullets.cause(insight.rootCause()));
    found = causes.nearest(cause, position -> fix.likeness(fixes.get(position)) >= RELATED_FIX);
    return found.isPresent() ? lessons.get(found.getAsInt()) : add(fresh.get(), text, cause, fix);
  }

  List<GrowingLesson> lessons() {
    return lessons;
  }

  Groups keeping(Predicate<GrowingLesson> wanted) {
    var kept = new Groups();
    for (int i = 0; i < lessons.size(); i++) {
      if (wanted.test(lessons.get(i))) {
        kept.add(lessons.get(i), texts.get(i), causes.get(i), fixes.get(i));
      }
    }
    return kept;
  }

  private GrowingLesson add(GrowingLesson lesson, Gist text, Gist cause, Gist fix) {
    lessons.add(lesson);
    texts.add(text);
    causes.add(cause);
    fixes.add(fix);
    return lesson;
  }
}
