package dev.retake.evolve.internal.guard;

import dev.retake.evolve.Decision;
import dev.retake.evolve.Evidence;
import dev.retake.evolve.internal.text.Gist;
import dev.retake.report.Figures;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Guard 4: a rejected lesson stays out, reworded or not, until time has passed and new evidence has
 * come.
 */
public final class NegativeEvidenceGuard {
  private static final double REWORDED = 0.6;
  private static final double PADDED = 0.8;

  /** A rejected lesson that another has not outlived, and what that one still needs. */
  private record Hold(Evidence rejected, String refusal) {}

  private NegativeEvidenceGuard() {}

  static Optional<String> refusal(Candidate candidate, StatementJudge judge) {
    for (Edit edit : candidate.edits()) {
      String text = candidate.text(edit);
      Map<String, String> byText = new LinkedHashMap<>();
      holds(edit.lesson(), candidate.state(), any -> true)
          .forEach(hold -> byText.put(hold.rejected.text(), hold.refusal));
      Optional<String> refusal =
          refusal(edit.lesson(), text, candidate.state())
              .or(() -> judge.paraphrased(text, List.copyOf(byText.keySet())).map(byText::get));
      if (refusal.isPresent()) {
        return refusal;
      }
    }
    return Optional.empty();
  }

  /** Why the lesson is held out, if it or one in nearly its words is. Asks no model. */
  public static Optional<String> refusal(String lesson, String text, State state) {
    Gist gist = Gist.of(text);
    Predicate<Evidence> same =
        rejected ->
            rejected.lesson().equals(lesson)
                || rejected.text().equals(text)
                || isReworded(Gist.of(rejected.text()), gist);
    return holds(lesson, state, same).stream().map(Hold::refusal).reduce((earlier, later) -> later);
  }

  private static boolean isReworded(Gist one, Gist other) {
    return one.likeness(other) >= REWORDED
        || (Math.min(one.size(), other.size()) > 1 && one.containment(other) >= PADDED);
  }

  private static List<Hold> holds(String lesson, State state, Predicate<Evidence> matches) {
    List<Hold> holds = new ArrayList<>();
    for (Decision decision : state.lineage().decisions()) {
      List<String> needs = needs(lesson, decision, state);
      for (Evidence rejected : decision.lessons()) {
        if (!needs.isEmpty() && matches.test(rejected)) {
          String refusal =
              "\"%s\" was %s in decision #%d. It needs %s."
                  .formatted(
                      rejected.text(),
                      decision.action(),
                      decision.number(),
                      String.join(" and ", needs));
          holds.add(new Hold(rejected, refusal));
        }
      }
    }
    return holds;
  }

  /** What the lesson lacks to outlive the decision; nothing if that holds no lesson out. */
  private static List<String> needs(String lesson, Decision decision, State state) {
    Integer rows = decision.negativeFrom();
    if (rows == null) {
      return List.of();
    }
    Instant time = decision.time();
    Duration left = Duration.between(state.now(), time.plus(state.policy().holdOut()));
    long hours = (long) Math.ceil(left.toMillis() / 3_600_000.0);
    long observations =
        state.policy().newObservations() - state.lessons().observationsAfter(lesson, time, rows);
    List<String> needs = new ArrayList<>();
    if (hours > 0) {
      needs.add(Figures.count(hours, "more hour"));
    }
    if (observations > 0) {
      needs.add(Figures.count(observations, "new observation"));
    }
    return needs;
  }
}
