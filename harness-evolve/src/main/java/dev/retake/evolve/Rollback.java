package dev.retake.evolve;

import static java.util.stream.Collectors.joining;

import dev.retake.evolve.internal.config.Config;
import dev.retake.evolve.internal.lineage.DraftDecision;
import dev.retake.evolve.internal.lineage.Lineage;
import dev.retake.evolve.internal.surface.Snapshot;
import dev.retake.input.BadInputException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Undoes one promotion, except where people or later decisions have changed what it wrote. */
final class Rollback {
  private final Config config;
  private final Lineage lineage;
  private final Decision promotion;

  /** For a null number, the latest promotion that stands. */
  Rollback(Config config, Lineage lineage, @Nullable Integer number) {
    this.config = config;
    this.lineage = lineage;
    List<Decision> standing = lineage.unsettled(Action.PROMOTED);
    promotion = choose(standing, number);
    standing.forEach(this::requireIndependent);
  }

  DraftDecision draft(String reason) {
    Snapshot files = config.layout().read();
    List<Change> undone = new ArrayList<>();
    List<String> remarks = new ArrayList<>(List.of(reason));
    // What it added goes first, to make room for what it evicted.
    Comparator<Change> order =
        Comparator.comparing(Rollback::isMarkers).thenComparing(change -> change.after() == null);
    for (Change change : promotion.changes().stream().sorted(order).toList()) {
      whyKept(change, files.with(undone))
          .ifPresentOrElse(remarks::add, () -> undone.add(change.inverse()));
    }
    // The rows are only counted, so that a long or damaged ledger never delays a rollback.
    return new DraftDecision(
            Action.ROLLED_BACK, String.join(" ", remarks), promotion.lessons(), undone)
        .signed()
        .holdsOut(config.ledger().size())
        .settles(promotion);
  }

  private Optional<String> whyKept(Change change, Snapshot files) {
    if (isMarkers(change)) {
      return Optional.empty();
    }
    if (lineage.latest(change.key(), this::isLaterRemoval).isPresent()) {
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
            && !config.policy().fits(files.with(List.of(change.inverse())).block(change.file()));
    return overflows
        ? Optional.of("The block has no room to take back " + change.key() + ".")
        : Optional.empty();
  }

  private boolean isLaterRemoval(Decision decision) {
    return decision.number() > promotion.number()
        && (decision.action() == Action.DEMOTED || decision.action() == Action.EXPIRED);
  }

  private void requireIndependent(Decision other) {
    if (other.number() > promotion.number()
        && !Collections.disjoint(keys(other), keys(promotion))) {
      throw new BadInputException(
          "Promotion #%d builds on #%d. Roll it back first, or demote the lesson."
              .formatted(other.number(), promotion.number()));
    }
  }

  private static Decision choose(List<Decision> standing, @Nullable Integer number) {
    if (standing.isEmpty()) {
      throw new BadInputException("There is no promotion to roll back.");
    }
    String numbers = standing.stream().map(each -> "#" + each.number()).collect(joining(", "));
    return standing.stream()
        .filter(each -> number == null || each.number() == number)
        .reduce((earlier, later) -> later)
        .orElseThrow(
            () ->
                new BadInputException(
                    "Decision #%d is not a promotion that stands. Those are %s."
                        .formatted(number, numbers)));
  }

  private static List<String> keys(Decision decision) {
    return decision.changes().stream()
        .filter(change -> !isMarkers(change))
        .map(Change::key)
        .toList();
  }

  private static boolean isMarkers(Change change) {
    return change.kind() == Change.Kind.MARKERS;
  }
}
