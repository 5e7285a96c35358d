package dev.retake.evolve.guard;

import dev.retake.evolve.config.Policy;
import dev.retake.evolve.config.Setup;
import dev.retake.evolve.lesson.Lessons;
import dev.retake.evolve.lesson.Tier;
import dev.retake.evolve.lineage.Action;
import dev.retake.evolve.lineage.Evidence;
import dev.retake.evolve.lineage.Lineage;
import dev.retake.evolve.surface.Change;
import dev.retake.evolve.surface.Snapshot;
import dev.retake.evolve.surface.Standing;
import dev.retake.evolve.surface.Surfaces;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A harness at one moment: what it has learned, what it has decided, and what its files hold. */
public record State(
    Setup setup,
    Lessons lessons,
    Lineage lineage,
    Snapshot files,
    Map<String, Standing> standing,
    Instant now) {
  public static State of(Setup setup, Lessons lessons, Lineage lineage) {
    Snapshot files = setup.layout().read();
    return new State(setup, lessons, lineage, files, files.standing(), setup.clock().instant());
  }

  public Policy policy() {
    return setup.policy();
  }

  public Surfaces surfaces() {
    return setup.layout().surfaces();
  }

  public Tier tierOf(String lesson) {
    Standing held = standing.get(lesson);
    return held == null ? Tier.MEMORY : held.tier();
  }

  public Evidence evidence(String lesson, String text) {
    return lessons
        .find(lesson)
        .map(found -> Evidence.of(found, text))
        .orElse(Evidence.none(lesson, text));
  }

  /** The files as people wrote them: without any lesson, and with no parameter tuned. */
  public Snapshot unlearned() {
    List<Change> undone =
        new ArrayList<>(standing.values().stream().map(Standing::removal).toList());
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
