package dev.retake.evolve;

import static java.util.stream.Collectors.joining;

import dev.retake.evolve.guard.Guards;
import dev.retake.evolve.guard.HoldOutGuard;
import dev.retake.evolve.guard.RateGuard;
import dev.retake.evolve.guard.State;
import dev.retake.evolve.guard.ZoneGuard;
import dev.retake.evolve.lesson.Lesson;
import dev.retake.evolve.lineage.Action;
import dev.retake.evolve.lineage.Decision;
import dev.retake.evolve.lineage.Evidence;
import dev.retake.evolve.lineage.Guard;
import dev.retake.evolve.surface.Change;
import dev.retake.evolve.surface.Snapshot;
import dev.retake.evolve.surface.Standing;
import dev.retake.input.BadInputException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What people decide: approvals, rejections, demotions and rollbacks. Each returns a draft. */
final class Oversight {
  private final State state;

  Oversight(State state) {
    this.state = state;
  }

  Decision approve(String digest) {
    Decision pending =
        pending(digest)
            .orElseThrow(
                () ->
                    new BadInputException(
                        "Nothing with the digest \""
                            + digest
                            + "\" awaits approval. See \"retake harness status\"."));
    if (!state.files().digest().equals(pending.facts().get(Guards.SURFACES))) {
      return pending
          .as(
              Action.REFUSED,
              "A surface has changed since this was measured, so it is no longer the content that"
                  + " passed. Propose it again.")
          .by(Guard.CANARY)
          .settling(pending);
    }
    Optional<String> held =
        pending.lessons().stream()
            .flatMap(each -> HoldOutGuard.refusal(each.lesson(), each.text(), state).stream())
            .findFirst();
    return ZoneGuard.refusal(pending.changes(), state)
        .map(why -> pending.as(Action.REFUSED, why).by(Guard.ZONES))
        .or(() -> held.map(why -> pending.as(Action.REFUSED, why).by(Guard.NEGATIVE_EVIDENCE)))
        .or(
            () ->
                RateGuard.refusal(state).map(why -> pending.as(Action.REFUSED, why).by(Guard.RATE)))
        .orElseGet(
            () ->
                signed(pending.as(Action.PROMOTED, "A person approved " + digest + "."))
                    .settling(pending));
  }

  Decision reject(String digestOrLesson, String reason) {
    Optional<Decision> pending = pending(digestOrLesson);
    if (pending.isPresent()) {
      return against(
              Decision.of(
                  Action.REJECTED, reason, pending.get().lessons(), pending.get().changes()))
          .settling(pending.get());
    }
    if (state.standing().containsKey(digestOrLesson)) {
      throw new BadInputException(
          "Lesson "
              + digestOrLesson
              + " is already in a file. Take it out with \"retake harness demote\".");
    }
    Lesson lesson =
        state
            .lessons()
            .find(digestOrLesson)
            .orElseThrow(
                () ->
                    new BadInputException(
                        "\""
                            + digestOrLesson
                            + "\" is neither a pending digest nor a lesson. See \"retake harness"
                            + " status\"."));
    return against(
        Decision.of(
            Action.REJECTED, reason, List.of(Evidence.of(lesson, lesson.text())), List.of()));
  }

  Decision demote(String lesson, String reason) {
    // One that a person has deleted by hand is still the lineage's to let go.
    Standing held = state.standing().getOrDefault(lesson, state.lineage().standing().get(lesson));
    if (held == null) {
      throw new BadInputException(
          "No file holds a lesson \"" + lesson + "\". See \"retake harness status\".");
    }
    return against(
        Decision.of(
            Action.DEMOTED,
            reason,
            List.of(state.evidence(lesson, held.text())),
            List.of(held.removal())));
  }

  /** For null, the latest promotion that stands. */
  Decision rollBack(@Nullable Integer number, String reason) {
    Decision promotion = promotion(number);
    List<Change> undone = new ArrayList<>();
    List<String> remarks = new ArrayList<>(List.of(reason));
    List<Change> changes = new ArrayList<>(promotion.changes());
    // What it added goes first, to make room for what it evicted.
    changes.sort(
        Comparator.comparing((Change change) -> change.kind() == Change.Kind.MARKERS)
            .thenComparing(change -> change.after() == null));
    for (Change change : changes) {
      Snapshot files = state.files().with(undone);
      Optional<String> kept = whyKept(change, promotion, files);
      kept.ifPresent(remarks::add);
      if (kept.isEmpty()) {
        undone.add(change.inverse());
      }
    }
    return against(
            Decision.of(Action.ROLLED_BACK, String.join(" ", remarks), promotion.lessons(), undone))
        .settling(promotion);
  }

  private Optional<String> whyKept(Change change, Decision promotion, Snapshot files) {
    if (change.kind() == Change.Kind.MARKERS) {
      return Optional.empty();
    }
    if (state
        .lineage()
        .latest(
            change.key(),
            each ->
                each.number() > promotion.number()
                    && (each.action() == Action.DEMOTED || each.action() == Action.EXPIRED))
        .isPresent()) {
      return Optional.of(change.key() + " has been taken out since, and stays out.");
    }
    if (files.valueAt(change).isPresent() && !files.holds(change)) {
      return Optional.of(
          "%s in %s has been edited since, and is kept.".formatted(change.key(), change.file()));
    }
    if (!files.holds(change) && change.before() != null) {
      return Optional.of(
          "%s has been deleted from %s since, and stays out."
              .formatted(change.key(), change.file()));
    }
    boolean overflows =
        change.kind() == Change.Kind.BULLET
            && change.after() == null
            && !state.policy().fits(files.with(List.of(change.inverse())).block(change.file()));
    return overflows
        ? Optional.of("The block has no room to take back " + change.key() + ".")
        : Optional.empty();
  }

  private Decision promotion(@Nullable Integer number) {
    List<Decision> standing = state.lineage().unsettled(Action.PROMOTED);
    Decision promotion =
        standing.stream()
            .filter(each -> number == null || each.number() == number)
            .reduce((earlier, later) -> later)
            .orElseThrow(
                () ->
                    new BadInputException(
                        standing.isEmpty()
                            ? "There is no promotion to roll back."
                            : "Decision #%d is not a promotion that stands. Those are %s."
                                .formatted(
                                    number,
                                    standing.stream()
                                        .map(each -> "#" + each.number())
                                        .collect(joining(", ")))));
    Set<String> keys =
        promotion.changes().stream()
            .filter(change -> change.kind() != Change.Kind.MARKERS)
            .map(Change::key)
            .collect(Collectors.toSet());
    for (Decision later : standing) {
      if (later.number() > promotion.number()
          && later.changes().stream().map(Change::key).anyMatch(keys::contains)) {
        throw new BadInputException(
            "Promotion #%d builds on #%d. Roll it back first, or demote the lesson."
                .formatted(later.number(), promotion.number()));
      }
    }
    return promotion;
  }

  private Optional<Decision> pending(String digest) {
    return state.lineage().unsettled(Action.PENDING).stream()
        .filter(each -> each.contentDigest().equals(digest))
        .reduce((earlier, later) -> later);
  }

  private Decision against(Decision decision) {
    return signed(decision).asNegativeEvidence(state.lessons().observations());
  }

  static Decision signed(Decision decision) {
    return decision.withFacts(Map.of("user", System.getProperty("user.name", "unknown")));
  }
}
