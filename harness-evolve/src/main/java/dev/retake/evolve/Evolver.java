package dev.retake.evolve;

import static java.util.stream.Collectors.joining;

import dev.retake.evolve.internal.config.Config;
import dev.retake.evolve.internal.guard.Edit;
import dev.retake.evolve.internal.guard.Guards;
import dev.retake.evolve.internal.guard.State;
import dev.retake.evolve.internal.ledger.Lessons;
import dev.retake.evolve.internal.ledger.Observation;
import dev.retake.evolve.internal.lineage.DraftDecision;
import dev.retake.evolve.internal.lineage.Lineage;
import dev.retake.evolve.internal.lineage.LineageWriter;
import dev.retake.evolve.internal.paid.Spending;
import dev.retake.evolve.internal.paid.Undecided;
import dev.retake.evolve.internal.surface.Snapshot;
import dev.retake.evolve.internal.surface.StandingLesson;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** One round of evolving: observe, expire, curate, and put the candidates to the guards. */
final class Evolver {
  private final Config config;
  private final Spending spending;
  private final Guards guards;
  private final Lessons lessons;
  private final List<Decision> decisions = new ArrayList<>();
  // Null in a dry run, which runs no trial and records nothing.
  private final @Nullable LineageWriter writer;

  private Evolver(
      Config config, Spending spending, Lessons lessons, @Nullable LineageWriter writer) {
    this.config = config;
    this.spending = spending;
    this.lessons = lessons;
    this.writer = writer;
    guards = new Guards(config, spending);
  }

  /** The observing step returns how many observations it added to the ledger. */
  static Evolution evolve(Config config, ToIntFunction<Spending> observing) {
    var spending = new Spending(config);
    try (LineageWriter writer = LineageWriter.open(config)) {
      int observed = observing.applyAsInt(spending);
      return new Evolver(config, spending, config.lessons(List.of()), writer).evolve(observed);
    } catch (Undecided unobserved) {
      Decision decision = new DraftDecision(Action.UNDECIDED, unobserved.why()).unrecorded();
      return new Evolution(
          0, config.lessons(List.of()).size(), List.of(decision), "", spending.spent());
    }
  }

  static Evolution dryRun(Config config, List<Observation> more) {
    return new Evolver(config, new Spending(config), config.lessons(more), null)
        .evolve(more.size());
  }

  private Evolution evolve(int observed) {
    Snapshot before = state().files();
    List<StandingLesson> stale = new Ripeness(state()).stale();
    if (!stale.isEmpty()) {
      enter(
          writer == null
              ? Guards.screenExpiry(stale, state())
              : guards.decideExpiry(stale, state()));
    }
    List<List<Edit>> candidates = Bundler.bundle(screened(), state());
    for (List<Edit> candidate : candidates) {
      // Later candidates wait for the next round, which sees the files as they then are.
      if (decisions.stream().noneMatch(Evolver::endsTheRound)) {
        enter(
            writer == null
                ? guards.screen(candidate, state())
                : guards.decide(candidate, state(), candidates.size()));
      }
    }
    String diff = writer == null ? proposedDiff(before) : before.diff(state().files());
    return new Evolution(observed, lessons.size(), decisions, diff, spending.spent());
  }

  /** The curator's edits that pass the guards on content, each by itself. */
  private List<Edit> screened() {
    State state = state();
    List<Edit> passed = new ArrayList<>();
    for (Edit edit : curated(state)) {
      DraftDecision draft = guards.screenContent(List.of(edit), state);
      if (draft.is(Action.PROPOSED)) {
        passed.add(edit);
      } else if (enter(draft).action() == Action.UNDECIDED) {
        break;
      }
    }
    return passed;
  }

  private List<Edit> curated(State state) {
    try {
      return decisions.stream().anyMatch(Evolver::endsTheRound)
          ? List.of()
          : new Curator(state).propose(spending);
    } catch (Undecided open) {
      enter(new DraftDecision(Action.UNDECIDED, open.why()));
      return List.of();
    }
  }

  private String proposedDiff(Snapshot before) {
    return decisions.stream()
        .filter(each -> each.action() == Action.PROPOSED || each.guard() == Guard.RATE)
        .map(each -> before.diff(before.with(each.changes())))
        .collect(joining("\n"));
  }

  private static boolean endsTheRound(Decision decision) {
    return decision.action() == Action.PROMOTED
        || decision.action() == Action.PENDING
        || decision.action() == Action.UNDECIDED
        || decision.guard() == Guard.RATE;
  }

  private Decision enter(DraftDecision draft) {
    Decision decision = writer == null ? draft.unrecorded() : writer.record(draft);
    decisions.add(decision);
    return decision;
  }

  private State state() {
    return State.of(config, lessons, writer == null ? Lineage.read(config) : writer.lineage());
  }
}
