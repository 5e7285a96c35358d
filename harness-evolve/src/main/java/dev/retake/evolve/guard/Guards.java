package dev.retake.evolve.guard;

import static java.util.stream.Collectors.joining;

import dev.retake.agent.Agent;
import dev.retake.evolve.config.Setup;
import dev.retake.evolve.ledger.Names;
import dev.retake.evolve.lineage.Action;
import dev.retake.evolve.lineage.Decision;
import dev.retake.evolve.lineage.Evidence;
import dev.retake.evolve.lineage.Guard;
import dev.retake.evolve.paid.Consultant;
import dev.retake.evolve.paid.Judge;
import dev.retake.evolve.paid.Purse;
import dev.retake.evolve.paid.Undecided;
import dev.retake.evolve.surface.Change;
import dev.retake.evolve.surface.Standing;
import dev.retake.report.Figures;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Asks the guards in order. The first refusal ends it, and one that can't decide refuses. */
public final class Guards {
  /** The fact that holds the digest of the files which a decision was measured on. */
  public static final String SURFACES = "surfaces";

  private final Purse purse;
  private final Judge judge;

  public Guards(Setup setup, Purse purse) {
    this.purse = purse;
    judge = new Judge(setup, purse);
  }

  /** Asks the guards up to this one, none of which runs a trial. PROPOSED if all agree. */
  public Decision screen(Proposal proposal, State state, Guard last) {
    return screen(new Candidate(proposal, state), last);
  }

  /** Asks every guard. The decision is not recorded yet. */
  public Decision decide(Proposal proposal, State state, int candidates) {
    var candidate = new Candidate(proposal, state);
    Decision screened = screen(candidate, Guard.RATE);
    if (screened.action() != Action.PROPOSED) {
      return screened;
    }
    var canary = new CanaryGuard(state, purse, candidate.after(), candidates);
    Decision decision =
        onTrials(screened, state, () -> canary.refusal(candidate.control()))
            .withFacts(canary.facts);
    if (decision.action() != Action.PROPOSED) {
      return decision.action() == Action.REFUSED
          ? decision.asNegativeEvidence(state.lessons().observations())
          : decision;
    }
    String evidence =
        "On the development set: " + canary.facts.get("gain") + ". The gate's verdict is PASS.";
    return decision.changes().stream().anyMatch(change -> change.kind() == Change.Kind.RULE)
        ? decision.as(
            Action.PENDING,
            evidence
                + " Read it in \"retake harness status\", then run \"retake harness approve "
                + decision.contentDigest()
                + "\".")
        : decision.as(Action.PROMOTED, evidence);
  }

  /** Taking out lessons that have had no fresh evidence needs open zones and the gate's PASS. */
  public Decision expire(List<Standing> stale, State state, boolean dryRun) {
    List<Change> changes = stale.stream().map(Standing::removal).toList();
    String reason =
        "No fresh evidence has come for "
            + Figures.count(state.policy().expiry().toDays(), "day")
            + ".";
    Decision draft =
        Decision.of(
            Action.PROPOSED,
            reason,
            stale.stream().map(each -> Evidence.none(each.id(), each.text())).toList(),
            changes);
    Decision decision = ask(Guard.ZONES, draft, () -> ZoneGuard.refusal(changes, state));
    if (decision.action() != Action.PROPOSED || dryRun) {
      return decision;
    }
    var canary = new CanaryGuard(state, purse, state.files().with(changes), 1);
    decision = onTrials(decision, state, canary::refusalByGateAlone).withFacts(canary.facts);
    return decision.action() == Action.PROPOSED
        ? decision.as(Action.EXPIRED, reason)
        : decision.as(
            decision.action(),
            "These lessons stay, though they have no fresh evidence. " + decision.reason());
  }

  private Decision screen(Candidate candidate, Guard last) {
    Map<Guard, Supplier<Optional<String>>> guards = new EnumMap<>(Guard.class);
    guards.put(Guard.ZONES, () -> ZoneGuard.refusal(candidate));
    guards.put(Guard.PROPOSER, () -> ProposerGuard.refusal(candidate));
    guards.put(Guard.FABRICATION, () -> FabricationGuard.refusal(candidate));
    guards.put(Guard.NEGATIVE_EVIDENCE, () -> HoldOutGuard.refusal(candidate, judge));
    guards.put(Guard.CONTRADICTION, () -> ContradictionGuard.refusal(candidate, judge));
    guards.put(Guard.RATE, () -> RateGuard.refusal(candidate.state));
    Decision decision =
        Decision.of(
                Action.PROPOSED,
                "It passes the guards that run no trial, and would go to the canary.",
                candidate.evidence(),
                candidate.changes)
            .withFacts(versions(candidate));
    for (Map.Entry<Guard, Supplier<Optional<String>>> guard : guards.entrySet()) {
      decision = ask(guard.getKey(), decision, guard.getValue());
      if (decision.action() != Action.PROPOSED || guard.getKey() == last) {
        break;
      }
    }
    return decision;
  }

  private static Decision onTrials(
      Decision proposed, State state, Supplier<Optional<String>> canary) {
    Decision decision =
        ask(
            Guard.CANARY,
            proposed,
            () -> {
              Optional<String> refusal = canary.get();
              if (refusal.isEmpty()
                  && !state.setup().layout().read().digest().equals(state.files().digest())) {
                throw new Undecided(
                    "A surface was edited while the trials ran, so they measured another harness.");
              }
              return refusal;
            });
    // Trials take time, in which a link may have been pointed elsewhere.
    return decision.action() == Action.PROPOSED
        ? ask(Guard.ZONES, decision, () -> ZoneGuard.refusal(decision.changes(), state))
            .withFacts(Map.of(SURFACES, state.files().digest()))
        : decision;
  }

  private static Decision ask(Guard guard, Decision proposed, Supplier<Optional<String>> refusal) {
    try {
      return refusal
          .get()
          .map(reason -> proposed.as(Action.REFUSED, reason).by(guard))
          .orElse(proposed);
    } catch (Undecided open) {
      return proposed.as(Action.UNDECIDED, open.why()).by(guard);
    }
  }

  private static Map<String, String> versions(Candidate candidate) {
    Setup setup = candidate.state.setup();
    Agent judge = setup.judge();
    return Map.of(
        "model", Names.of(setup.subject().judged().agent()),
        "arm", setup.subject().judged().name(),
        "proposer",
            candidate.edits.stream()
                .flatMap(edit -> candidate.proposer(edit).stream())
                .distinct()
                .collect(joining(", ")),
        "judge", judge == null ? "rule" : Names.of(judge),
        "loopPrompts", setup.subject().experiment().rules().prompts().version(),
        "evolvePrompts", Consultant.PROMPT_VERSION);
  }
}
