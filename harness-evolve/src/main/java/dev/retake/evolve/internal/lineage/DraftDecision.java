package dev.retake.evolve.internal.lineage;

import dev.retake.evolve.Action;
import dev.retake.evolve.Change;
import dev.retake.evolve.Decision;
import dev.retake.evolve.Evidence;
import dev.retake.evolve.Guard;
import dev.retake.evolve.internal.paid.Undecided;
import dev.retake.input.Secrets;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A decision in the making. It takes effect when a {@link LineageWriter} records it. */
public final class DraftDecision {
  private final List<Evidence> lessons;
  private final List<Change> changes;
  private final Map<String, String> facts = new HashMap<>();
  private Action action;
  private String reason;
  private @Nullable Guard guard;
  private @Nullable Integer negativeFrom;
  private @Nullable Integer settles;

  public DraftDecision(Action action, String reason, List<Evidence> lessons, List<Change> changes) {
    this.action = action;
    this.reason = reason;
    this.lessons = lessons;
    this.changes = changes;
  }

  /** One that concerns no lesson and changes no file. */
  public DraftDecision(Action action, String reason) {
    this(action, reason, List.of(), List.of());
  }

  public boolean is(Action other) {
    return action == other;
  }

  /** Puts a proposal to a guard, unless an earlier guard has refused it or could not decide. */
  public DraftDecision ask(Guard asked, Supplier<Optional<String>> refusal) {
    if (is(Action.PROPOSED)) {
      try {
        refusal.get().ifPresent(why -> becomes(Action.REFUSED, why));
      } catch (Undecided open) {
        becomes(Action.UNDECIDED, open.why());
      }
      guard = is(Action.PROPOSED) ? null : asked;
    }
    return this;
  }

  public DraftDecision becomes(Action other, String why) {
    action = other;
    reason = why;
    return this;
  }

  /** Holds its lessons out until the ledger, which now has so many rows, supports them anew. */
  public DraftDecision holdsOut(int ledgerRows) {
    negativeFrom = ledgerRows;
    return this;
  }

  /** Approves, rejects or rolls back the earlier decision. */
  public DraftDecision settles(Decision earlier) {
    settles = earlier.number();
    return this;
  }

  public DraftDecision addFacts(Map<String, String> more) {
    facts.putAll(more);
    return this;
  }

  /** Names the person who decided. */
  public DraftDecision signed() {
    return addFacts(Map.of("user", System.getProperty("user.name", "unknown")));
  }

  /** As a dry run shows it. */
  public Decision unrecorded() {
    return numbered(0, Instant.EPOCH);
  }

  Decision numbered(int number, Instant time) {
    return new Decision(
        number,
        time.toString(),
        action,
        guard,
        Secrets.redact(reason),
        lessons,
        changes,
        negativeFrom,
        settles,
        facts);
  }
}
