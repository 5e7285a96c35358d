package dev.retake.evolve.guard;

import static java.util.Objects.requireNonNullElse;

import dev.retake.evolve.lesson.Tier;
import dev.retake.input.BadInputException;
import dev.retake.input.Json;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Edits that are judged, and made, as one. It names lessons and observations, but never a count.
 *
 * <pre>{@code
 * harness.promote(Proposal.of(lesson.id(), Tier.BLOCK).withText("State the unit."));
 * }</pre>
 */
public record Proposal(List<Edit> edits) {
  public Proposal {
    edits = List.copyOf(edits);
    if (edits.isEmpty()
        || edits.stream()
                .map(edit -> requireNonNullElse(edit.parameter(), edit.lesson()))
                .distinct()
                .count()
            < edits.size()) {
      throw new BadInputException(
          "A proposal needs at least one edit, and may name each lesson or parameter once.");
    }
  }

  /** Adds the lesson to a tier, moves it there, or changes its words there. */
  public static Proposal of(String lesson, Tier tier) {
    return new Proposal(List.of(new Edit(lesson, tier, null, null, List.of(), null, null)));
  }

  public static Proposal toRemove(String lesson) {
    return of(lesson, Tier.MEMORY);
  }

  /** Sets a registered parameter, on the evidence of a lesson. */
  public static Proposal toTune(String parameter, BigDecimal value, String lesson) {
    return new Proposal(
        List.of(new Edit(lesson, Tier.BLOCK, Json.text(value), null, List.of(), null, parameter)));
  }

  public Proposal withText(String text) {
    return each(
        e ->
            new Edit(e.lesson(), e.tier(), text, e.file(), e.cited(), e.proposer(), e.parameter()));
  }

  /** Chooses among the tier's files. */
  public Proposal into(String file) {
    return each(
        e ->
            new Edit(e.lesson(), e.tier(), e.text(), file, e.cited(), e.proposer(), e.parameter()));
  }

  public Proposal citing(List<String> observations) {
    return each(
        e ->
            new Edit(
                e.lesson(),
                e.tier(),
                e.text(),
                e.file(),
                observations,
                e.proposer(),
                e.parameter()));
  }

  /** By default, the model whose reflection gave the lesson its words. */
  public Proposal by(String model) {
    return each(
        e -> new Edit(e.lesson(), e.tier(), e.text(), e.file(), e.cited(), model, e.parameter()));
  }

  public Proposal and(Proposal other) {
    return new Proposal(Stream.concat(edits.stream(), other.edits.stream()).toList());
  }

  private Proposal each(UnaryOperator<Edit> change) {
    return new Proposal(edits.stream().map(change).toList());
  }
}
