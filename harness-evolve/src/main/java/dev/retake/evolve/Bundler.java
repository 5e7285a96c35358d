package dev.retake.evolve;

import static java.util.Objects.requireNonNullElse;

import dev.retake.evolve.internal.guard.Edit;
import dev.retake.evolve.internal.guard.State;
import dev.retake.evolve.internal.text.Opposition;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Bundles single edits into this round's candidates, since several lessons show a gain sooner than
 * one.
 */
final class Bundler {
  private final State state;
  private final List<List<Edit>> bundles = new ArrayList<>();

  private Bundler(State state) {
    this.state = state;
  }

  static List<List<Edit>> bundle(List<Edit> edits, State state) {
    var bundler = new Bundler(state);
    Set<String> seen = new HashSet<>();
    edits.stream().filter(edit -> seen.add(edit.key())).forEach(bundler::place);
    return bundler.bundles.stream().limit(state.policy().candidates()).toList();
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
    return mayBeBundled(one)
        && mayBeBundled(other)
        && state.tierOf(one.lesson()) == state.tierOf(other.lesson())
        && !Opposition.between(text(one), text(other));
  }

  /**
   * A lesson that failed in company comes back alone, so that a bad one can't keep good ones out.
   */
  private boolean mayBeBundled(Edit edit) {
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
