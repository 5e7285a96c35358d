package dev.retake.evolve;

import dev.retake.evolve.internal.guard.Guards;
import dev.retake.evolve.internal.guard.State;
import dev.retake.evolve.internal.lineage.DraftDecision;
import dev.retake.evolve.internal.surface.StandingLesson;
import dev.retake.input.BadInputException;
import java.util.List;
import java.util.Optional;

/** What a person decides about a lesson or a pending promotion. */
record Oversight(State state) {
  private static final String SEE_STATUS = " See \"retake harness status\".";

  DraftDecision approve(String digest) {
    Decision pending =
        pending(digest)
            .orElseThrow(
                () ->
                    new BadInputException(
                        "Nothing with the digest \""
                            + digest
                            + "\" awaits approval."
                            + SEE_STATUS));
    DraftDecision draft = Guards.recheck(pending, state);
    return draft.is(Action.PROPOSED)
        ? draft
            .becomes(Action.PROMOTED, "A person approved " + digest + ".")
            .signed()
            .settles(pending)
        : draft;
  }

  DraftDecision reject(String digestOrLesson, String reason) {
    return pending(digestOrLesson)
        .map(
            pending ->
                against(Action.REJECTED, reason, pending.lessons(), pending.changes())
                    .settles(pending))
        .orElseGet(
            () -> against(Action.REJECTED, reason, List.of(inMemory(digestOrLesson)), List.of()));
  }

  DraftDecision demote(String lesson, String reason) {
    // One that a person has deleted by hand is still the lineage's to let go.
    StandingLesson standing =
        state.standing().getOrDefault(lesson, state.lineage().standing().get(lesson));
    if (standing == null) {
      throw new BadInputException("No file holds a lesson \"" + lesson + "\"." + SEE_STATUS);
    }
    return against(
        Action.DEMOTED,
        reason,
        List.of(state.evidence(lesson, standing.text())),
        List.of(standing.removal()));
  }

  private Optional<Decision> pending(String digest) {
    return state.lineage().unsettled(Action.PENDING).stream()
        .filter(each -> each.contentDigest().equals(digest))
        .reduce((earlier, later) -> later);
  }

  private Evidence inMemory(String id) {
    if (state.standing().containsKey(id)) {
      throw new BadInputException(
          "Lesson " + id + " is already in a file. Take it out with \"retake harness demote\".");
    }
    return state
        .lessons()
        .find(id)
        .map(lesson -> state.evidence(id, lesson.text()))
        .orElseThrow(
            () ->
                new BadInputException(
                    "\"" + id + "\" is neither a pending digest nor a lesson." + SEE_STATUS));
  }

  private DraftDecision against(
      Action action, String reason, List<Evidence> lessons, List<Change> changes) {
    return new DraftDecision(action, reason, lessons, changes)
        .signed()
        .holdsOut(state.lessons().observations());
  }
}
