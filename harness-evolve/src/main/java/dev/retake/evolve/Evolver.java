package dev.retake.evolve;

import static java.util.stream.Collectors.joining;

import dev.retake.evolve.config.Layout;
import dev.retake.evolve.config.Setup;
import dev.retake.evolve.curate.Curator;
import dev.retake.evolve.curate.Ripeness;
import dev.retake.evolve.curate.Slate;
import dev.retake.evolve.guard.Guards;
import dev.retake.evolve.guard.Proposal;
import dev.retake.evolve.guard.State;
import dev.retake.evolve.lesson.Lessons;
import dev.retake.evolve.lineage.Action;
import dev.retake.evolve.lineage.Decision;
import dev.retake.evolve.lineage.Guard;
import dev.retake.evolve.lineage.Keeper;
import dev.retake.evolve.paid.Purse;
import dev.retake.evolve.paid.Undecided;
import dev.retake.evolve.surface.Snapshot;
import dev.retake.evolve.surface.Standing;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One round of evolving: expire, curate, and put the candidates to the guards. */
final class Evolver {
  private final Setup setup;
  private final Purse purse;
  private final Guards guards;
  private final Lessons lessons;
  private final @Nullable Keeper keeper;
  private final List<Decision> decisions = new ArrayList<>();

  /** Without a keeper it is a dry run, which runs no trial and records nothing. */
  Evolver(Setup setup, Purse purse, Lessons lessons, @Nullable Keeper keeper) {
    this.setup = setup;
    this.purse = purse;
    this.lessons = lessons;
    this.keeper = keeper;
    guards = new Guards(setup, purse);
  }

  Evolution evolve(int observed) {
    Snapshot before = state().files();
    List<Standing> stale = new Ripeness(state()).stale();
    if (!stale.isEmpty()) {
      enter(guards.expire(stale, state(), keeper == null));
    }
    List<Proposal> candidates = Slate.of(screened(), state());
    for (Proposal candidate : candidates) {
      // Later candidates wait for the next round, which sees the files as they then are.
      if (!isStuck() && decisions.stream().noneMatch(Evolver::endsTheRound)) {
        enter(
            keeper == null
                ? guards.screen(candidate, state(), Guard.RATE)
                : guards.decide(candidate, state(), candidates.size()));
      }
    }
    String diff =
        keeper != null
            ? before.diff(state().files())
            : decisions.stream()
                .filter(each -> each.action() == Action.PROPOSED || each.guard() == Guard.RATE)
                .map(each -> before.diff(before.with(each.changes())))
                .collect(joining("\n"));
    return new Evolution(observed, lessons.all().size(), decisions, diff, purse.spent());
  }

  /** The curator's edits that pass the guards on content, each by itself. */
  private List<Proposal> screened() {
    State state = state();
    List<Proposal> passed = new ArrayList<>();
    for (Proposal single : isStuck() ? List.<Proposal>of() : curated(state)) {
      Decision decision = guards.screen(single, state, Guard.CONTRADICTION);
      if (decision.action() == Action.PROPOSED) {
        passed.add(single);
      } else if (enter(decision).action() == Action.UNDECIDED) {
        break;
      }
    }
    return passed;
  }

  private List<Proposal> curated(State state) {
    try {
      return new Curator(state).propose(purse);
    } catch (Undecided open) {
      enter(Decision.of(Action.UNDECIDED, open.why(), List.of(), List.of()));
      return List.of();
    }
  }

  private boolean isStuck() {
    return decisions.stream().anyMatch(each -> each.action() == Action.UNDECIDED);
  }

  private static boolean endsTheRound(Decision decision) {
    return decision.action() == Action.PROMOTED
        || decision.action() == Action.PENDING
        || decision.guard() == Guard.RATE;
  }

  private Decision enter(Decision decision) {
    decisions.add(keeper == null ? decision : keeper.record(decision));
    return decision;
  }

  private State state() {
    Layout layout = setup.layout();
    return State.of(
        setup,
        lessons,
        keeper == null ? Keeper.read(layout.root(), layout.state()) : keeper.lineage());
  }
}
