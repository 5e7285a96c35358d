package dev.retake.journal;

import dev.retake.trial.Plan;
import dev.retake.trial.PlannedArm;
import dev.retake.trial.Strategy;
import dev.retake.trial.Submission;
import dev.retake.trial.Trial;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Works out what a run must have set out to do, from its trials alone. */
final class InferredPlan {
  private static final class Seen {
    final Set<String> tasks = new HashSet<>();
    int epochs;
    int mostRounds;
    boolean limitSeen;
  }

  private final Map<String, Seen> arms = new LinkedHashMap<>();
  private boolean finalCheck;

  void add(Trial trial) {
    Seen arm = arms.computeIfAbsent(trial.id().arm(), name -> new Seen());
    arm.tasks.add(trial.id().task());
    arm.epochs = Math.max(arm.epochs, trial.id().epoch());
    arm.mostRounds = Math.max(arm.mostRounds, trial.last().number());
    arm.limitSeen |= trial.finished() && !trial.last().passed();
    finalCheck |= trial.submission().map(Submission::finalResult).isPresent();
  }

  Plan plan() {
    int most = arms.values().stream().mapToInt(arm -> arm.mostRounds).max().orElse(0);
    List<PlannedArm> planned = new ArrayList<>();
    arms.forEach(
        (name, arm) -> {
          // An arm that solved everything early shows nothing of its limit.
          int rounds = arm.limitSeen || arm.mostRounds == most ? arm.mostRounds : 0;
          planned.add(
              new PlannedArm(
                  name,
                  "",
                  Strategy.named(name).orElse(null),
                  0,
                  rounds,
                  (long) arm.tasks.size() * arm.epochs));
        });
    return new Plan(planned, finalCheck, List.of());
  }
}
