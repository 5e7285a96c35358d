package dev.retake.junit;

import static java.util.stream.Collectors.joining;

import dev.retake.experiment.Bar;
import dev.retake.experiment.Experiment;
import dev.retake.input.Fields;
import dev.retake.report.Figures;
import dev.retake.stats.ArmSummary;
import dev.retake.stats.Summary;
import dev.retake.task.TrialId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A test's bar, and the words for meeting or missing it. */
final class TestBar {
  private static final int UNSOLVED_SHOWN = 5;
  private static final String HOW_TO_STATE_ONE =
      "\nThis test states no bar, so every trial must be solved. To allow misses, set"
          + " minSuccessRate = 0.8 or the like; to judge another arm, set arm.";

  private final Bar bar;
  private final boolean stated;
  private final boolean someTasksLeftOut;

  TestBar(TestSetup setup, Declaration declared, Experiment draft) {
    boolean annotated = !Double.isNaN(declared.minSuccessRate());
    stated = annotated || setup.parameters().has("minSuccessRate");
    someTasksLeftOut = draft.tasks().isFiltered();

    Map<String, Object> settings = new HashMap<>();
    settings.put("minSuccessRate", annotated ? String.valueOf(declared.minSuccessRate()) : "1");
    settings.put("arm", ownArm(setup, declared, draft));
    settings.putAll(setup.parameters().values());
    bar = Bar.from(Fields.of(settings, setup.test().toString()), draft).orElseThrow();
  }

  /** {@code retake.arms} must not move the bar, since an arm with more tries meets it sooner. */
  private static String ownArm(TestSetup setup, Declaration declared, Experiment draft) {
    Fields given = setup.parameters();
    String first = (given.has("arms") ? setup.ownArms() : draft.arms()).get(0).name();
    String arm = declared.arm().isEmpty() ? first : declared.arm();
    if (given.has("arms") && !given.has("arm") && !given.texts("arms").contains(arm)) {
      throw setup
          .test()
          .error(
              "retake.arms leaves out \"%s\", which the bar judges. Add it, or name another in retake.arm."
                  .formatted(arm));
    }
    return arm;
  }

  /** Fails, naming the first unsolved trials, unless the bar is met. */
  void require(Summary summary, TrialList trials, TrialOutcomes outcomes) {
    Optional<String> missed = bar.missedBy(summary);
    if (missed.isEmpty()) {
      return;
    }
    List<TrialId> unsolved =
        trials.stream()
            .filter(trial -> trial.arm().equals(bar.arm()) && !outcomes.solved(trial))
            .toList();
    String shown =
        unsolved.stream()
            .limit(UNSOLVED_SHOWN)
            .map(
                each ->
                    "\n  " + trials.name(each) + ": " + FailureText.line(outcomes.message(each)))
            .collect(joining());
    int more = unsolved.size() - UNSOLVED_SHOWN;
    throw new Failed(
        missed.get()
            + shown
            + (more > 0 ? "\n  and " + more + " more" : "")
            + (stated ? "" : HOW_TO_STATE_ONE));
  }

  String metBy(Summary summary) {
    ArmSummary judged = summary.arm(bar.arm());
    return "\"%s\" met its bar of %s, with %s of %s solved%s."
        .formatted(
            Figures.plain(bar.arm()),
            Figures.percent(bar.minSuccessRate()),
            judged.solved(),
            Figures.count(judged.trials(), "trial"),
            someTasksLeftOut ? ", on only a part of the tasks" : "");
  }
}
