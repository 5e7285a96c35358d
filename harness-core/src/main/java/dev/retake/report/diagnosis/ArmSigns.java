package dev.retake.report.diagnosis;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.retake.trial.Round;
import dev.retake.trial.Stop;
import dev.retake.trial.Trial;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Counts the signs in one arm's scored trials. */
final class ArmSigns {
  static final int EXAMPLES = 3;
  private static final int FEWEST_TRIALS = 3;

  private static final class Count {
    long tested;
    long present;
    final List<Trial> examples = new ArrayList<>();
  }

  private final String arm;
  private final Map<Symptom, Count> counts = new EnumMap<>(Symptom.class);
  private final Map<FeedbackGrade, Long> grades = new EnumMap<>(FeedbackGrade.class);
  private final Set<Stop> limits = EnumSet.noneOf(Stop.class);

  ArmSigns(String arm, Predicate<Symptom> sought) {
    this.arm = arm;
    Arrays.stream(Symptom.values())
        .filter(sought)
        .forEach(symptom -> counts.put(symptom, new Count()));
  }

  void add(Trial trial) {
    List<Round> rounds = trial.rounds();
    counts.forEach(
        (symptom, count) -> {
          if (rounds.size() == 1 && symptom.needsFeedback()) {
            return;
          }
          Sign sign = symptom.in(trial, rounds);
          count.tested += sign == Sign.UNTESTED ? 0 : 1;
          if (symptom == Symptom.THIN_FEEDBACK) {
            AdviceSigns.grade(rounds).ifPresent(grade -> grades.merge(grade, 1L, Long::sum));
          }
          if (sign == Sign.PRESENT) {
            count.present++;
            if (count.examples.size() < EXAMPLES) {
              count.examples.add(trial);
            }
            if (symptom == Symptom.STOPPED_IMPROVING) {
              limits.add(trial.submission().orElseThrow().stop());
            }
          }
        });
  }

  boolean shows(Symptom symptom) {
    Count count = counts.get(symptom);
    return count != null
        && count.present >= (symptom.heuristic() ? FEWEST_TRIALS : 1)
        && count.present >= symptom.share * count.tested;
  }

  String evidence(Symptom symptom) {
    Count count = requireNonNull(counts.get(symptom));
    String counted =
        String.format(
            Locale.ROOT,
            "%s: %,d of %,d trials %s.",
            arm,
            count.present,
            count.tested,
            symptom.seen);
    return symptom != Symptom.THIN_FEEDBACK
        ? counted
        : Arrays.stream(FeedbackGrade.values())
            .map(grade -> grade + " " + grades.getOrDefault(grade, 0L))
            .collect(joining(", ", counted + " Their best feedback: ", "."));
  }

  List<Trial> examples(Symptom symptom) {
    return requireNonNull(counts.get(symptom)).examples;
  }

  /** The limits that stopped improving trials. */
  Set<Stop> limits() {
    return limits;
  }
}
