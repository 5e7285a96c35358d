package dev.retake.evolve.assertj;

import static java.util.stream.Collectors.joining;

import dev.retake.evolve.Action;
import dev.retake.evolve.Change;
import dev.retake.evolve.Decision;
import dev.retake.evolve.Evolution;
import dev.retake.evolve.Guard;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.assertj.core.api.AbstractAssert;

/**
 * Assertions on what a promotion, or a round of evolving, decided.
 *
 * <pre>{@code
 * assertThatPromotion(harness.evolve()).isPromoted().adds("unit");
 * assertThatPromotion(harness.promote(proposal)).isRefusedBy(Guard.CANARY).because("BLOCK");
 * }</pre>
 */
public final class PromotionAssert extends AbstractAssert<PromotionAssert, List<Decision>> {
  private PromotionAssert(List<Decision> decisions) {
    super(decisions, PromotionAssert.class);
  }

  public static PromotionAssert assertThatPromotion(Decision decision) {
    return new PromotionAssert(List.of(decision));
  }

  /** Each assertion then narrows to those of the round's decisions that meet it. */
  public static PromotionAssert assertThatPromotion(Evolution evolution) {
    return new PromotionAssert(evolution.decisions());
  }

  public PromotionAssert isPromoted() {
    return expect("a promotion", each -> each.action() == Action.PROMOTED);
  }

  public PromotionAssert awaitsApproval() {
    return expect("a promotion that awaits approval", each -> each.action() == Action.PENDING);
  }

  public PromotionAssert isRefusedBy(Guard guard) {
    return expect(
        "a refusal by the " + guard + " guard",
        each -> each.action() == Action.REFUSED && each.guard() == guard);
  }

  public PromotionAssert isUndecided() {
    return expect("no decision to be reached", each -> each.action() == Action.UNDECIDED);
  }

  /** The reason holds each of these. */
  public PromotionAssert because(String... parts) {
    return expect(
        "a reason with " + List.of(parts),
        each -> Stream.of(parts).allMatch(each.reason()::contains));
  }

  /** A bullet with this text in it was written to a file. */
  public PromotionAssert adds(String text) {
    return expect(
        "a new bullet with \"" + text + "\"",
        each ->
            each.action().writes()
                && each.changes().stream()
                    .map(Change::after)
                    .anyMatch(after -> after != null && after.contains(text)));
  }

  public PromotionAssert changesNoFile() {
    if (actual.stream().anyMatch(each -> each.action().writes())) {
      throw unmet("no file to change");
    }
    return this;
  }

  private PromotionAssert expect(String wanted, Predicate<Decision> test) {
    List<Decision> met = actual.stream().filter(test).toList();
    if (met.isEmpty()) {
      throw unmet(wanted);
    }
    return new PromotionAssert(met);
  }

  private AssertionError unmet(String wanted) {
    return failure(
        "Expected %s, but %s",
        wanted,
        actual.isEmpty()
            ? "nothing was proposed."
            : actual.stream().map(Decision::toString).collect(joining("\n", "got:\n", "")));
  }
}
