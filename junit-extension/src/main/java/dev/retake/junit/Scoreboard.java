package dev.retake.junit;

import static java.util.stream.Collectors.joining;

import dev.retake.experiment.Bar;
import dev.retake.experiment.Experiment;
import dev.retake.experiment.Progress;
import dev.retake.experiment.Run;
import dev.retake.input.BadInputException;
import dev.retake.input.Fields;
import dev.retake.report.Figures;
import dev.retake.report.Results;
import dev.retake.stats.ArmSummary;
import dev.retake.stats.Summary;
import dev.retake.task.TrialId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** One test's run from its opening to its verdict, however its trials are played. */
final class Scoreboard {
  private static final int UNSOLVED_SHOWN = 5;

  private final Setup setup;
  private final Schedule schedule;
  private final Folders folders;
  private final Rejection rejection;
  private final Allures allure;
  private final Bar bar;
  private final boolean barStated;
  private final boolean filtered;
  private final Outcomes outcomes;
  private volatile @Nullable Results results;
  private volatile Optional<String> stopReason = Optional.empty();
  private volatile @Nullable Throwable runFailure;
  private volatile @Nullable AssertionError objection;

  Scoreboard(ExtensionContext context, Declaration declared) {
    setup = new Setup(context, declared);
    if (context.getExecutionMode() == ExecutionMode.CONCURRENT) {
      throw setup
          .test()
          .error(
              "its gate must run last, so it can't be @Execution(CONCURRENT). Remove that"
                  + " annotation from the method.");
    }
    Experiment draft = setup.draft();
    schedule = Schedule.of(draft);
    filtered = draft.tasks().isFiltered();
    folders = new Folders(setup.test(), setup.parameters());
    rejection = Rejection.of(setup);
    allure = new Allures(setup.test());
    outcomes = new Outcomes(allure);
    barStated =
        !Double.isNaN(declared.minSuccessRate()) || setup.parameters().has("minSuccessRate");
    Map<String, Object> settings = new HashMap<>();
    settings.put(
        "minSuccessRate",
        Double.isNaN(declared.minSuccessRate()) ? "1" : String.valueOf(declared.minSuccessRate()));
    if (!declared.arm().isEmpty()) {
      settings.put("arm", declared.arm());
    }
    settings.putAll(setup.parameters().values());
    bar = Bar.from(Fields.of(settings, setup.test().toString()), draft).orElseThrow();
  }

  Setup setup() {
    return setup;
  }

  Schedule schedule() {
    return schedule;
  }

  Folders folders() {
    return folders;
  }

  Rejection rejection() {
    return rejection;
  }

  Allures allure() {
    return allure;
  }

  Outcomes outcomes() {
    return outcomes;
  }

  Experiment experiment(TestCall call, TestThread thread) {
    return schedule.confirm(setup.experiment(call, thread), setup.test());
  }

  Run open(Experiment experiment) {
    Progress progress = Progress.onStandardError();
    try {
      return folders.resumable(
          "run", experiment.toBuilder().listener(outcomes).listener(progress).build()::open);
    } catch (BadInputException e) {
      progress.closed();
      throw e;
    }
  }

  /** Writes the reports and prints the table. */
  void publish(Run run) {
    Results now = run.results();
    results = now;
    stopReason = run.brake().reason();
    now.writeSummary(run.folder());
    now.writeReports(folders.reports());
    System.out.printf(
        "%n%s%n%n%s%n%nReports: %s%nJournal: %s%n%n",
        setup.test(), now, folders.reports().toAbsolutePath(), run.folder().toAbsolutePath());
  }

  /** Calls the {@link AfterRun} methods while the fixtures live, and keeps their objection. */
  void afterRun(TestCall call) {
    Results known = results;
    if (known != null && known.summary().complete()) {
      try {
        setup.hooks().call(call.instances(), known);
      } catch (AssertionError failure) {
        objection = failure;
      }
    }
  }

  void runEnded(@Nullable Throwable thrown) {
    runFailure = thrown;
    rejection.remember(thrown);
  }

  /** Returns only if the run was whole and sound, and met its bar. */
  void judge() {
    Results known = results;
    allure.part("gate", known == null ? Map.of() : Map.of("summary", known.toString()));
    Throwable failure = runFailure;
    if (failure == null && outcomes.allAssumedAway(schedule.size())) {
      throw new Skipped("An assumption failed in every trial, so nothing was judged.");
    }
    if (known == null) {
      rejection.repeat();
      throw new Failed("No trial was played, so the bar can't be met. Run the whole method.");
    }
    if (!known.summary().complete()) {
      throw new Failed(whyIncomplete(known.summary()));
    }
    if (failure != null) {
      throw new Failed("The run failed, so its results don't count: " + failure);
    }
    Optional<String> missed = bar.missedBy(known.summary());
    if (missed.isPresent()) {
      throw new Failed(whyMissed(missed.get()));
    }
    AssertionError objected = objection;
    if (objected != null) {
      throw objected;
    }
    ArmSummary judged = known.summary().arm(bar.arm());
    System.out.printf(
        "%s: \"%s\" met its bar of %s, with %s of %s solved%s.%n",
        setup.test(),
        Figures.plain(bar.arm()),
        Figures.percent(bar.minSuccessRate()),
        judged.solved(),
        Figures.count(judged.trials(), "trial"),
        filtered ? ", on only a part of the tasks" : "");
  }

  private String whyIncomplete(Summary summary) {
    return "The run is incomplete, so it can't meet its bar: "
        + Evidence.shortfall(summary.arms())
        + stopReason.map(why -> "\nIt stopped: " + Figures.plain(why)).orElse("")
        + "\nEvery finished round is kept. To go on from there, add -Dretake.resume=true.";
  }

  private String whyMissed(String missed) {
    List<TrialId> unsolved =
        schedule
            .trials()
            .filter(trial -> trial.arm().equals(bar.arm()) && !outcomes.solved(trial))
            .toList();
    return missed
        + unsolved.stream()
            .limit(UNSOLVED_SHOWN)
            .map(
                trial ->
                    "\n  " + schedule.name(trial) + ": " + Evidence.line(outcomes.message(trial)))
            .collect(joining())
        + (unsolved.size() > UNSOLVED_SHOWN
            ? "\n  and " + (unsolved.size() - UNSOLVED_SHOWN) + " more"
            : "")
        + (barStated
            ? ""
            : "\n"
                + "This test states no bar, so every trial must be solved. To allow misses, set"
                + " minSuccessRate = 0.8 or the like; to judge another arm, set arm.");
  }
}
