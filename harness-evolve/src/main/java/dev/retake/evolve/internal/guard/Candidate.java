package dev.retake.evolve.internal.guard;

import static java.util.Objects.requireNonNullElse;

import dev.retake.evolve.Change;
import dev.retake.evolve.Evidence;
import dev.retake.evolve.Lesson;
import dev.retake.evolve.Tier;
import dev.retake.evolve.internal.ledger.Lessons;
import dev.retake.evolve.internal.surface.Snapshot;
import dev.retake.evolve.internal.surface.StandingLesson;
import dev.retake.evolve.internal.surface.Zones;
import dev.retake.evolve.internal.text.Bullets;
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
  private final State state;
  private final List<Edit> edits;
  private final List<Change> changes = new ArrayList<>();

  Candidate(List<Edit> edits, State state) {
    this.state = state;
    this.edits = edits;
    edits.forEach(this::plan);
    if (changes.isEmpty()) {
      throw new BadInputException(
          "That would change nothing: the files are already as proposed. See \"retake harness"
              + " status\".");
    }
    makeRoom();
  }

  State state() {
    return state;
  }

  List<Edit> edits() {
    return edits;
  }

  List<Change> changes() {
    return changes;
  }

  /** The edit's own words, or else those that stand, or else the lesson's. */
  String text(Edit edit) {
    return Bullets.safe(
        Optional.ofNullable(edit.writesText() ? edit.text() : null)
            .or(
                () ->
                    Optional.ofNullable(state.standing().get(edit.lesson()))
                        .map(StandingLesson::text))
            .or(() -> state.lessons().find(edit.lesson()).map(Lesson::text))
            .orElse(""));
  }

  /** The models whose words these are. A lesson that the ledger lacks has no author. */
  List<String> proposers() {
    return edits.stream()
        .flatMap(
            edit ->
                Optional.ofNullable(edit.proposer())
                    .or(() -> state.lessons().find(edit.lesson()).map(Lesson::author))
                    .stream())
        .distinct()
        .toList();
  }

  List<Evidence> evidence() {
    return edits.stream().map(this::evidence).toList();
  }

  Evidence evidence(Edit edit) {
    return state.evidence(edit.lesson(), text(edit), edit.cited());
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
      StandingLesson standing = state.standing().get(edit.lesson());
      if (standing == null
          || !edit.writesText()
          || !standing.tier().isBelow(edit.tier())
          || !standing.text().equals(text(edit))) {
        return state.files();
      }
      removals.add(standing.removal());
    }
    return state.files().with(removals);
  }

  boolean overflows() {

    return changes.stream()
            .anyMatch(change -> change.kind() == Change.Kind.BULLET && change.after() != null)
        && !state.policy().fits(after().block());
  }

  private void plan(Edit edit) {
    if (edit.parameter() != null) {
      set(Change.Kind.PARAMETER, parameterFile(), edit.key(), requireNonNullElse(edit.text(), ""));
      return;
    }
    StandingLesson standing = state.standing().get(edit.lesson());
    String file = edit.writesText() ? file(edit) : "";
    if (standing != null && !standing.file().equals(file)) {
      changes.add(standing.removal());
    }
    if (edit.tier() == Tier.NOTES) {
      set(Change.Kind.NOTE, file, edit.lesson(), text(edit));
    } else if (edit.writesText()) {
      set(Change.Kind.MARKERS, file, "", "");
      set(
          edit.tier() == Tier.BLOCK ? Change.Kind.BULLET : Change.Kind.RULE,
          file,
          edit.lesson(),
          text(edit));
    }
  }

  private String parameterFile() {
    String file = state.surfaces().parameters();
    if (file == null) {
      throw new BadInputException(
          "No parameter is registered. Add surfaces.parameters to the harness's file.");
    }
    return file;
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
    Path root = state.layout().root();
    return surfaces.stream()
        .filter(surface -> Zones.covers(root.resolve(surface), root.resolve(named)))
        .findFirst()
        .orElse(named);
  }

  private void makeRoom() {
    Set<String> edited = changes.stream().map(Change::key).collect(Collectors.toSet());
    Iterator<StandingLesson> weakestFirst =
        state.standing().values().stream()
            .filter(standing -> standing.tier() == Tier.BLOCK && !edited.contains(standing.id()))
            .sorted(
                Comparator.comparing(
                    (StandingLesson standing) -> state.lessons().find(standing.id()).orElse(null),
                    Comparator.nullsFirst(Lessons.STRONGEST_FIRST.reversed())))
            .iterator();
    while (overflows() && weakestFirst.hasNext()) {
      changes.add(weakestFirst.next().removal());
    }
  }
}
