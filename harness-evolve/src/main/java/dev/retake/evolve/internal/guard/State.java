package dev.retake.evolve.internal.guard;

import dev.retake.evolve.Action;
import dev.retake.evolve.Change;
import dev.retake.evolve.Evidence;
import dev.retake.evolve.Lesson;
import dev.retake.evolve.Tier;
import dev.retake.evolve.internal.config.Config;
import dev.retake.evolve.internal.config.HarnessLayout;
import dev.retake.evolve.internal.config.Policy;
import dev.retake.evolve.internal.ledger.Lessons;
import dev.retake.evolve.internal.lineage.Lineage;
import dev.retake.evolve.internal.surface.Snapshot;
import dev.retake.evolve.internal.surface.StandingLesson;
import dev.retake.evolve.internal.surface.Surfaces;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A harness at one moment: what it has learned, what it has decided, and what its files hold. */
public record State(
    Config config,
    Lessons lessons,
    Lineage lineage,
    Snapshot files,
    Map<String, StandingLesson> standing,
    Instant now) {
  private static final int MOST_CITED = 100;

  public static State of(Config config, Lessons lessons, Lineage lineage) {
    Snapshot files = config.layout().read();
    return new State(config, lessons, lineage, files, files.standing(), config.clock().instant());
  }

  public Policy policy() {
    return config.policy();
  }

  public HarnessLayout layout() {
    return config.layout();
  }

  public Surfaces surfaces() {
    return config.layout().surfaces();
  }

  public Tier tierOf(String lesson) {
    return standing.containsKey(lesson) ? standing.get(lesson).tier() : Tier.MEMORY;
  }

  /** All that the ledger has for the lesson, which may be nothing. */
  public Evidence evidence(String lesson, String text) {
    return evidence(lesson, text, List.of());
  }

  /** The evidence among the cited observations or, if none is cited, among all. */
  Evidence evidence(String id, String text, List<String> cited) {
    Optional<Lesson> lesson = lessons.find(id);
    Stream<String> observations =
        cited.isEmpty() ? lesson.stream().flatMap(Lesson::observations) : cited.stream();
    return new Evidence(
        id,
        text,
        cited.isEmpty()
            ? lesson.map(Lesson::tasks).orElse(0)
            : lessons.tasksAmong(id, Set.copyOf(cited)),
        lesson.map(Lesson::helpful).orElse(0),
        lesson.map(Lesson::harmful).orElse(0),
        observations.limit(MOST_CITED).toList());
  }

  /** The files as people wrote them: without any lesson, and with no parameter tuned. */
  Snapshot unlearned() {
    List<Change> undone =
        new ArrayList<>(standing.values().stream().map(StandingLesson::removal).toList());
    Stream.concat(Stream.of(surfaces().instructions()), surfaces().rules().stream())
        .forEach(file -> undone.add(new Change(Change.Kind.MARKERS, file, "", "", null)));
    Snapshot plain = files.with(undone);
    List<Change> tunings =
        lineage.unsettled(Action.PROMOTED).stream()
            .flatMap(each -> each.changes().stream())
            .filter(change -> change.kind() == Change.Kind.PARAMETER)
            .toList();
    for (int i = tunings.size() - 1; i >= 0; i--) {
      plain = plain.holds(tunings.get(i)) ? plain.with(List.of(tunings.get(i).inverse())) : plain;
    }
    return plain;
  }
}
