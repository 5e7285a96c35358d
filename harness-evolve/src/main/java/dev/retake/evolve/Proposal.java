package dev.retake.evolve;

import dev.retake.evolve.internal.guard.Edit;
import dev.retake.input.BadInputException;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Edits that are judged, and made, as one. It names lessons and observations, but never a count.
 * Immutable.
 *
 * <pre>{@code
 * harness.promote(Proposal.of(lesson.id(), Tier.BLOCK).withText("State the unit."));
 * }</pre>
 */
public final class Proposal {
  private final List<Edit> edits;

  private Proposal(List<Edit> edits) {
    if (edits.stream().map(Edit::key).distinct().count() < edits.size()) {
      throw new BadInputException("A proposal may name each lesson or parameter once.");
    }
    this.edits = edits;
  }

  /** Adds the lesson to a tier, moves it there, or changes its words there. */
  public static Proposal of(String lesson, Tier tier) {
    return new Proposal(List.of(Edit.placing(lesson, tier)));
  }

  public static Proposal toRemove(String lesson) {
    return of(lesson, Tier.MEMORY);
  }

  /** Sets a registered parameter, on the evidence of a lesson. */
  public static Proposal toTune(String parameter, BigDecimal value, String lesson) {
    return new Proposal(List.of(Edit.tuning(parameter, value, lesson)));
  }

  public Proposal withText(String text) {
    return each(edit -> edit.withText(text));
  }

  /** Chooses among the tier's files. */
  public Proposal into(String file) {
    return each(edit -> edit.into(file));
  }

  /** By default, all of the lesson's {@link Lesson#observations}. */
  public Proposal citing(List<String> observations) {
    return each(edit -> edit.citing(observations));
  }

  /** By default, the model whose reflection gave the lesson its words. */
  public Proposal by(String model) {
    return each(edit -> edit.by(model));
  }

  public Proposal and(Proposal other) {
    return new Proposal(Stream.concat(edits.stream(), other.edits.stream()).toList());
  }

  List<Edit> edits() {
    return edits;
  }

  private Proposal each(UnaryOperator<Edit> change) {
    return new Proposal(edits.stream().map(change).toList());
  }
}
