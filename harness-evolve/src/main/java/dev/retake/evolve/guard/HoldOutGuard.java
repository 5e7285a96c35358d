package dev.retake.evolve.guard;

import static java.util.Objects.requireNonNull;

import dev.retake.evolve.lineage.Decision;
import dev.retake.evolve.lineage.Evidence;
import dev.retake.evolve.paid.Judge;
import dev.retake.report.Figures;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Guard 4: a rejected lesson stays out, reworded or not, until time has passed and new evidence has
 * come.
 */
public final class HoldOutGuard {
  private HoldOutGuard() {}

  static Optional<String> refusal(Candidate candidate, Judge judge) {
    for (Edit edit : candidate.edits) {
      String text = candidate.text(edit);
      Map<String, String> held = new LinkedHashMap<>();
      holds(edit.lesson(), candidate.state, any -> true)
          .forEach(hold -> held.put(hold.getKey().text(), hold.getValue()));
      Optional<String> refusal =
          refusal(edit.lesson(), text, candidate.state)
              .or(() -> judge.paraphrased(text, List.copyOf(held.keySet())).map(held::get));
      if (refusal.isPresent()) {
        return refusal;
      }
    }
    return Optional.empty();
  }

  /** Why the lesson is held out, if it or one in nearly its words is. Asks no model. */
  public static Optional<String> refusal(String lesson, String text, State state) {
    return holds(
            lesson,
            state,
            rejected -> rejected.lesson().equals(lesson) || Judge.reworded(rejected.text(), text))
        .map(Map.Entry::getValue)
        .reduce((earlier, later) -> later);
  }

  /** The matching rejections that this lesson has not outlived, each with what it still needs. */
  private static Stream<Map.Entry<Evidence, String>> holds(
      String lesson, State state, Predicate<Evidence> matches) {
    return state.lineage().decisions().stream()
        .filter(decision -> decision.negativeFrom() != null)
        .flatMap(
            decision ->
                decision.lessons().stream()
                    .filter(matches)
                    .flatMap(
                        rejected ->
                            lacking(lesson, decision, state).stream()
                                .map(
                                    lack ->
                                        Map.entry(
                                            rejected,
                                            "\"%s\" was %s in decision #%d. It needs %s."
                                                .formatted(
                                                    rejected.text(),
                                                    decision.action(),
                                                    decision.number(),
                                                    lack)))));
  }

  private static Optional<String> lacking(String lesson, Decision rejection, State state) {
    Duration left = Duration.between(state.now(), rejection.time().plus(state.policy().holdOut()));
    long hours = (long) Math.ceil(left.toMillis() / 3_600_000.0);
    int rows = requireNonNull(rejection.negativeFrom());
    long observations =
        state.policy().newObservations()
            - state
                .lessons()
                .find(lesson)
                .map(found -> found.observationsAfter(rejection.time(), rows))
                .orElse(0L);
    List<String> needs = new ArrayList<>();
    if (hours > 0) {
      needs.add(Figures.count(hours, "more hour"));
    }
    if (observations > 0) {
      needs.add(Figures.count(observations, "new observation"));
    }
    return needs.isEmpty() ? Optional.empty() : Optional.of(String.join(" and ", needs));
  }
}
