package dev.retake.evolve.curate;

import static java.util.Objects.requireNonNullElse;

import dev.retake.evolve.guard.Edit;
import dev.retake.evolve.guard.Proposal;
import dev.retake.evolve.guard.State;
import dev.retake.evolve.lesson.Lesson;
import dev.retake.evolve.lineage.Action;
import dev.retake.evolve.lineage.Guard;
import dev.retake.evolve.text.Opposition;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Bundles single edits into this round's candidates, since several lessons show a gain sooner than
 * one.
 */
public final class Slate {
  private final State state;
  private final List<List<Edit>> bundles = new ArrayList<>();

  private Slate(State state) {
    this.state = state;
  }

  public static List<Proposal> of(List<Proposal> singles, State state) {
    var slate = new Slate(state);
    Set<String> seen = new HashSet<>();
    singles.stream()
        .flatMap(each -> each.edits().stream())
        .filter(edit -> seen.add(requireNonNullElse(edit.parameter(), edit.lesson())))
        .forEach(slate::place);
    return slate.bundles.stream().limit(state.policy().candidates()).map(Proposal::new).toList();
  }

  private void place(Edit edit) {
    int most = Math.min(state.policy().bulletsPerPromotion(), state.policy().bullets());
    bundles.stream()
        .filter(
            bundle ->
                bundle.size() < most
                    && bundle.stream().allMatch(other -> belongTogether(edit, other)))
        .findFirst()
        .ifPresentOrElse(
            bundle -> bundle.add(edit), () -> bundles.add(new ArrayList<>(List.of(edit))));
  }

  private boolean belongTogether(Edit one, Edit other) {
    return isSociable(one)
        && isSociable(other)
        && state.tierOf(one.lesson()) == state.tierOf(other.lesson())
        && !Opposition.between(text(one), text(other));
  }

  /**
   * A lesson that failed in company comes back alone, so that a bad one can't keep good ones out.
   */
  private boolean isSociable(Edit edit) {
    return edit.writesText()
        && state.tierOf(edit.lesson()).isBelow(edit.tier())
        && state
            .lineage()
            .latest(
                edit.lesson(),
                each ->
                    each.negativeFrom() != null
                        || (each.action() == Action.REFUSED
                            && each.guard() != Guard.RATE
                            && each.lessons().size() > 1))
            .isEmpty();
  }

  private String text(Edit edit) {
    return requireNonNullElse(
        edit.text(), state.lessons().find(edit.lesson()).map(Lesson::text).orElse(""));
  }
}
