package dev.retake.evolve;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.retake.evolve.internal.store.Records;
import dev.retake.input.Text;
import dev.retake.report.Figures;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One entry of the lineage.
 *
 * @param number counts from 1; 0 if it isn't recorded
 * @param at {@link #time}, in ISO 8601
 * @param guard the one that refused or could not decide
 * @param negativeFrom if it is negative evidence for its lessons, how many rows the ledger had then
 * @param settles the number of the decision that it approves, rejects or rolls back
 * @param facts the measured gain, the verdict, the cost, and model and prompt versions
 */
public record Decision(
    int number,
    String at,
    Action action,
    @Nullable Guard guard,
    String reason,
    List<Evidence> lessons,
    List<Change> changes,
    @Nullable Integer negativeFrom,
    @Nullable Integer settles,
    Map<String, String> facts) {

  public Decision {
    requireNonNull(action, "action");
    lessons = List.copyOf(lessons);
    changes = List.copyOf(changes);
    facts = Collections.unmodifiableMap(new TreeMap<>(facts));
  }

  public Instant time() {
    return Instant.parse(at);
  }

  /** Names its changes exactly. A person approves or rejects a pending decision by it. */
  public String contentDigest() {
    return Text.digest(changes.stream().map(Records::write).collect(joining("\n")));
  }

  /** What was decided and why, and then each lesson on a line. */
  @Override
  public String toString() {
    String head =
        (number == 0 ? "" : "#" + number + " ")
            + action
            + (guard == null ? "" : " (" + guard + " guard)")
            + ": "
            + reason;
    return Stream.concat(
            Stream.of(head),
            lessons.stream().map(each -> "  " + each.lesson() + "  " + each.text()))
        .map(Figures::plain)
        .collect(joining("\n"));
  }
}
