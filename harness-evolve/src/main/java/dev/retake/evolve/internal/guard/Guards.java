package dev.retake.evolve.internal.guard;

import dev.retake.agent.Agent;
import dev.retake.evolve.Action;
import dev.retake.evolve.Change;
import dev.retake.evolve.Decision;
import dev.retake.evolve.Evidence;
import dev.retake.evolve.Guard;
import dev.retake.evolve.internal.config.AgentName;
import dev.retake.evolve.internal.config.Config;
import dev.retake.evolve.internal.config.Subject;
import dev.retake.evolve.internal.lineage.DraftDecision;
import dev.retake.evolve.internal.paid.Consultant;
import dev.retake.evolve.internal.paid.Spending;
import dev.retake.evolve.internal.paid.Undecided;
import dev.retake.evolve.internal.surface.StandingLesson;
import dev.retake.report.Figures;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Asks the guards in order. The first refusal ends it, and one that can't decide refuses. */
public final class Guards {
  /** The fact that holds the digest of the surfaces which a decision was measured on. */
  private static final String SURFACES = "surfaces";

  private final Spending spending;
  private final StatementJudge judge;

  public Guards(Config config, Spending spending) {
    this.spending = spending;
    judge = new StatementJudge(config, spending);
  }

  /** Asks the guards that judge what the edits say. PROPOSED if all agree. */
  public DraftDecision screenContent(List<Edit> edits, State state) {
    return screenContent(new Candidate(edits, state));
  }

  /** Asks every guard that runs no trial. PROPOSED if all agree. */
  public DraftDecision screen(List<Edit> edits, State state) {
    return screen(new Candidate(edits, state));
  }

  /** Asks every guard about one of so many candidates. */
  public DraftDecision decide(List<Edit> edits, State state, int candidates) {
    var candidate = new Candidate(edits, state);
    DraftDecision draft = screen(candidate);
    if (!draft.is(Action.PROPOSED)) {
      return draft;
    }
    var canary = new CanaryGuard(state, spending, candidate.after(), candidates);
    draft.ask(Guard.CANARY, () -> canary.refusal(candidate.control())).addFacts(canary.facts());
    confirm(draft, candidate.changes(), state);
    if (!draft.is(Action.PROPOSED)) {
      return draft.is(Action.REFUSED) ? draft.holdsOut(state.lessons().observations()) : draft;
    }
    String evidence =
        "On the development set: " + canary.facts().get("gain") + ". The gate's verdict is PASS.";
    return candidate.changes().stream().anyMatch(change -> change.kind() == Change.Kind.RULE)
        ? draft.becomes(
            Action.PENDING,
            "%s Read it in \"retake harness status\", then run \"retake harness approve %s\"."
                .formatted(evidence, draft.unrecorded().contentDigest()))
        : draft.becomes(Action.PROMOTED, evidence);
  }

  /** Asks again the guards whose answer may have changed while a promotion awaited approval. */
  public static DraftDecision recheck(Decision pending, State state) {
    DraftDecision draft =
        new DraftDecision(Action.PROPOSED, "", pending.lessons(), pending.changes())
            .addFacts(pending.facts());
    if (!state.files().digest().equals(pending.facts().get(SURFACES))) {
      String why =
          "A surface has changed since this was measured, so it is no longer the content that"
              + " passed. Propose it again.";
      return draft.ask(Guard.CANARY, () -> Optional.of(why)).settles(pending);
    }
    draft.ask(Guard.ZONES, () -> ZoneGuard.refusal(pending.changes(), state));
    for (Evidence each : pending.lessons()) {
      draft.ask(
          Guard.NEGATIVE_EVIDENCE,
          () -> NegativeEvidenceGuard.refusal(each.lesson(), each.text(), state));
    }
    return draft.ask(Guard.RATE, () -> RateGuard.refusal(state));
  }

  /** Proposes to take out lessons that have had no fresh evidence, if their zones are open. */
  public static DraftDecision screenExpiry(List<StandingLesson> stale, State state) {
    List<Evidence> lessons =
        stale.stream().map(each -> state.evidence(each.id(), each.text())).toList();
    return new DraftDecision(Action.PROPOSED, expiryReason(state), lessons, removals(stale))
        .ask(Guard.ZONES, () -> ZoneGuard.refusal(removals(stale), state));
  }

  /** As {@link #screenExpiry}, and then asks the gate. Taking lessons out needs no gain. */
  public DraftDecision decideExpiry(List<StandingLesson> stale, State state) {
    DraftDecision draft = screenExpiry(stale, state);
    if (!draft.is(Action.PROPOSED)) {
      return draft;
    }
    var canary = new CanaryGuard(state, spending, state.files().with(removals(stale)), 1);
    draft.ask(Guard.CANARY, canary::refusalByGateAlone).addFacts(canary.facts());
    Decision outcome = confirm(draft, removals(stale), state).unrecorded();
    return draft.is(Action.PROPOSED)
        ? draft.becomes(Action.EXPIRED, expiryReason(state))
        : draft.becomes(
            outcome.action(),
            "These lessons stay, though they have no fresh evidence. " + outcome.reason());
  }

  private DraftDecision screenContent(Candidate candidate) {
    String reason = "It passes the guards that run no trial, and would go to the canary.";
    return new DraftDecision(Action.PROPOSED, reason, candidate.evidence(), candidate.changes())
        .addFacts(versions(candidate))
        .ask(Guard.ZONES, () -> ZoneGuard.refusal(candidate))
        .ask(Guard.PROPOSER, () -> ProposerGuard.refusal(candidate))
        .ask(Guard.FABRICATION, () -> FabricationGuard.refusal(candidate))
        .ask(Guard.NEGATIVE_EVIDENCE, () -> NegativeEvidenceGuard.refusal(candidate, judge))
        .ask(Guard.CONTRADICTION, () -> ContradictionGuard.refusal(candidate, judge));
  }

  private DraftDecision screen(Candidate candidate) {
    return screenContent(candidate).ask(Guard.RATE, () -> RateGuard.refusal(candidate.state()));
  }

  /** Trials take time, in which a surface may be edited, or a link pointed elsewhere. */
  private static DraftDecision confirm(DraftDecision draft, List<Change> changes, State state) {
    draft.ask(Guard.CANARY, () -> requireUnedited(state));
    if (draft.is(Action.PROPOSED)) {
      draft.addFacts(Map.of(SURFACES, state.files().digest()));
    }
    return draft.ask(Guard.ZONES, () -> ZoneGuard.refusal(changes, state));
  }

  private static Optional<String> requireUnedited(State state) {
    if (!state.layout().read().digest().equals(state.files().digest())) {
      throw new Undecided(
          "A surface was edited while the trials ran, so they measured another harness.");
    }
    return Optional.empty();
  }

  private static List<Change> removals(List<StandingLesson> stale) {
    return stale.stream().map(StandingLesson::removal).toList();
  }

  private static String expiryReason(State state) {
    return "No fresh evidence has come for "
        + Figures.count(state.policy().expiry().toDays(), "day")
        + ".";
  }

  private static Map<String, String> versions(Candidate candidate) {
    Subject subject = candidate.state().config().subject();
    Agent judge = candidate.state().config().judge();
    return Map.of(
        "model", AgentName.of(subject.judged().agent()),
        "arm", subject.judged().name(),
        "proposer", String.join(", ", candidate.proposers()),
        "judge", judge == null ? "rule" : AgentName.of(judge),
        "loopPrompts", subject.experiment().rules().prompts().version(),
        "evolvePrompts", Consultant.PROMPT_VERSION);
  }
}
