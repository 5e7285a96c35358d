package dev.retake.evolve.guard;

import static java.util.Objects.requireNonNullElse;

import dev.retake.evolve.lesson.Lesson;
import dev.retake.evolve.lesson.Tier;
import dev.retake.evolve.lineage.Evidence;
import dev.retake.evolve.surface.Change;
import dev.retake.evolve.surface.ManagedBlock;
import dev.retake.evolve.surface.Snapshot;
import dev.retake.evolve.surface.Standing;
import dev.retake.evolve.surface.Zones;
import dev.retake.evolve.text.Bullets;
import dev.retake.input.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A proposal worked out against the files: the exact changes, evictions included. */
final class Candidate {
  final State state;
  final List<Edit> edits;
  final List<Change> changes = new ArrayList<>();

  Candidate(Proposal proposal, State state) {
    this.state = state;
    edits = proposal.edits();
    edits.forEach(this::plan);
    if (changes.isEmpty()) {
      throw new BadInputException(
          "That would change nothing: the files are already as proposed. See \"retake harness"
              + " status\".");
    }
    makeRoom();
  }

  /** The edit's own words, or else those that stand, or else the lesson's. */
  String text(Edit edit) {
    return Bullets.safe(
        Optional.ofNullable(edit.writesText() ? edit.text() : null)
            .or(() -> Optional.ofNullable(state.standing().get(edit.lesson())).map(Standing::text))
            .or(() -> state.lessons().find(edit.lesson()).map(Lesson::text))
            .orElse(""));
  }

  /** Empty if the ledger has no such lesson. */
  Optional<String> proposer(Edit edit) {
    return Optional.ofNullable(edit.proposer())
        .or(() -> state.lessons().find(edit.lesson()).map(Lesson::author));
  }

  List<Evidence> evidence() {
    List<Evidence> all = new ArrayList<>();
    for (Edit edit : edits) {
      Evidence whole = state.evidence(edit.lesson(), text(edit));
      int tasks =
          state.lessons().find(edit.lesson()).map(lesson -> tasksCited(edit, lesson)).orElse(0);
      all.add(
          new Evidence(
              whole.lesson(),
              whole.text(),
              tasks,
              whole.helpful(),
              whole.harmful(),
              edit.cited().isEmpty() ? whole.observations() : edit.cited()));
    }
    return all;
  }

  static int tasksCited(Edit edit, Lesson lesson) {
    return edit.cited().isEmpty() ? lesson.tasks() : lesson.tasksAmong(Set.copyOf(edit.cited()));
  }

  Snapshot after() {
    return state.files().with(changes);
  }

  /**
   * What it must beat. Lessons that only move up are already read, so they must beat their absence.
   */
  Snapshot control() {
    List<Change> removals = new ArrayList<>();
    for (Edit edit : edits) {
      Standing held = state.standing().get(edit.lesson());
      if (held == null
          || !edit.writesText()
          || !held.tier().isBelow(edit.tier())
          || !held.text().equals(text(edit))) {
        return state.files();
      }
      removals.add(held.removal());
    }
    return state.files().with(removals);
  }

  boolean overflows() {
    ManagedBlock block = after().block(state.surfaces().instructions());
    return changes.stream()
            .anyMatch(change -> change.kind() == Change.Kind.BULLET && change.after() != null)
        && !state.policy().fits(block);
  }

  private void plan(Edit edit) {
    String parameter = edit.parameter();
    if (parameter != null) {
      String file = state.surfaces().parameters();
      if (file == null) {
        throw new BadInputException(
            "No parameter is registered. Add surfaces.parameters to the harness's file.");
      }
      set(Change.Kind.PARAMETER, file, parameter, requireNonNullElse(edit.text(), ""));
      return;
    }
    Standing held = state.standing().get(edit.lesson());
    String file = edit.writesText() ? file(edit) : "";
    if (held != null && !held.file().equals(file)) {
      changes.add(held.removal());
    }
    if (edit.writesText()) {
      if (edit.tier() != Tier.NOTES) {
        set(Change.Kind.MARKERS, file, "", "");
      }
      set(
          edit.tier() == Tier.NOTES
              ? Change.Kind.NOTE
              : edit.tier() == Tier.BLOCK ? Change.Kind.BULLET : Change.Kind.RULE,
          file,
          edit.lesson(),
          text(edit));
    }
  }

  private void set(Change.Kind kind, String file, String key, String value) {
    String before = after().valueAt(new Change(kind, file, key, null, null)).orElse(null);
    if (!value.equals(before)) {
      changes.add(new Change(kind, file, key, before, value));
    }
  }

  /**
   * The surface that the edit names by any path; or, for the zones to refuse, the name as given.
   */
  private String file(Edit edit) {
    List<String> surfaces = state.surfaces().of(edit.tier());
    String named = edit.file();
    if (named == null) {
      return surfaces.stream()
          .findFirst()
          .orElseThrow(
              () ->
                  new BadInputException(
                      "Tier %d has no file. Add surfaces.%s to the harness's file."
                          .formatted(edit.tier().number(), edit.tier())));
    }
    Path root = state.setup().layout().root();
    return surfaces.stream()
        .filter(surface -> Zones.covers(root.resolve(surface), root.resolve(named)))
        .findFirst()
        .orElse(named);
  }

  private void makeRoom() {
    Set<String> edited = changes.stream().map(Change::key).collect(Collectors.toSet());
    Iterator<Standing> weakestFirst =
        state.standing().values().stream()
            .filter(held -> held.tier() == Tier.BLOCK && !edited.contains(held.id()))
            .sorted(
                Comparator.comparing(
                    (Standing held) -> state.lessons().find(held.id()).orElse(null),
                    Comparator.nullsFirst(Lesson.STRONGEST_FIRST.reversed())))
            .iterator();
    while (overflows() && weakestFirst.hasNext()) {
      changes.add(weakestFirst.next().removal());
    }
  }
}
