package dev.retake.report.diagnosis;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.retake.stats.ArmSummary;
import dev.retake.stats.Comparison;
import dev.retake.stats.Summary;
import dev.retake.trial.Stop;
import dev.retake.trial.Strategy;
import dev.retake.trial.Trial;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Looks for every {@link Symptom} in a run's trials, as they stream by. */
public final class SymptomSearch {
  private static final int FEWEST_TASKS = 30;

  private final Summary summary;
  private final Map<String, ArmSigns> arms = new LinkedHashMap<>();

  public SymptomSearch(Summary summary) {
    this.summary = summary;
    for (ArmSummary arm : summary.arms()) {
      Strategy strategy = arm.plan().strategy();
      boolean hearsFeedback = strategy != Strategy.SINGLE && strategy != Strategy.RETRY;
      boolean pays = beatsRetry(arm);
      arms.put(
          arm.name(),
          new ArmSigns(
              arm.name(),
              symptom ->
                  (hearsFeedback || !symptom.needsFeedback())
                      && !(pays && symptom.explainsNoGain())));
    }
  }

  private boolean beatsRetry(ArmSummary arm) {
    return summary.arms().stream()
        .map(ArmSummary::plan)
        .filter(
            other ->
                other.strategy() == Strategy.RETRY
                    && other.run().equals(arm.plan().run())
                    && other.harness() == arm.plan().harness())
        .flatMap(retry -> summary.comparison(arm.name(), retry.name()).stream())
        .anyMatch(Comparison::better);
  }

  public void add(Trial trial) {
    if (trial.finished()) {
      requireNonNull(arms.get(trial.id().arm())).add(trial);
    }
  }

  /** In the order in which they are worth fixing. */
  public List<Finding> findings() {
    List<Finding> findings = new ArrayList<>();
    for (Symptom symptom : Symptom.values()) {
      List<ArmSigns> showing = arms.values().stream().filter(arm -> arm.shows(symptom)).toList();
      if (!showing.isEmpty()) {
        findings.add(finding(symptom, showing));
      }
    }
    // A gate's verdict holds for a set of any size, and its arms have no rate.
    summary.arms().stream()
        .filter(arm -> arm.successRate() != null)
        .mapToInt(ArmSummary::tasks)
        .filter(tasks -> tasks < FEWEST_TASKS)
        .min()
        .ifPresent(tasks -> findings.add(smallSet(tasks)));
    return findings;
  }

  private static Finding finding(Symptom symptom, List<ArmSigns> arms) {
    return new Finding(
        symptom,
        arms.stream().map(arm -> arm.evidence(symptom)).toList(),
        symptom == Symptom.STOPPED_IMPROVING
            ? arms.stream()
                .flatMap(arm -> arm.limits().stream())
                .distinct()
                .map(SymptomSearch::setting)
                .collect(joining(" and "))
            : symptom.setting,
        examples(symptom, arms));
  }

  /** Of different tasks, as arms that share a first round would show the same one. */
  private static List<Trial> examples(Symptom symptom, List<ArmSigns> arms) {
    Map<String, Trial> byTask = new LinkedHashMap<>();
    arms.forEach(
        arm ->
            arm.examples(symptom).forEach(trial -> byTask.putIfAbsent(trial.id().task(), trial)));
    return byTask.values().stream().limit(ArmSigns.EXAMPLES).toList();
  }

  private static String setting(Stop limit) {
    return "limits."
        + switch (limit) {
          case MONEY -> "costUsd";
          case STALLED -> "stalledRounds";
          default -> limit.toString();
        };
  }

  private static Finding smallSet(int tasks) {
    String evidence =
        "Scored tasks: "
            + tasks
            + ". With fewer than "
            + FEWEST_TASKS
            + ", only a very large difference can show.";
    return new Finding(Symptom.SMALL_SET, List.of(evidence), Symptom.SMALL_SET.setting, List.of());
  }
}
