package dev.retake.junit;

import dev.retake.experiment.Experiment;
import dev.retake.experiment.Progress;
import dev.retake.experiment.Run;
import dev.retake.report.Figures;
import dev.retake.report.Results;
import dev.retake.stats.Summary;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** One test's run from its opening to its verdict, however its trials are played. */
final class TestRun {
  private final TestSetup setup;
  private final TrialList trials;
  private final TestFolders folders;
  private final Rejection rejection;
  private final OptionalAllure allure;
  private final TestBar bar;
  private final TrialOutcomes outcomes;
  private volatile @Nullable Results results;
  private volatile Optional<String> stopReason = Optional.empty();
  private volatile @Nullable Throwable runFailure;
  private volatile @Nullable AssertionError objection;

  TestRun(ExtensionContext context, Declaration declared) {
    setup = new TestSetup(context, declared);
    if (context.getExecutionMode() == ExecutionMode.CONCURRENT) {
      throw setup
          .test()
          .error(
              "its gate must run last, so it can't be @Execution(CONCURRENT). Remove that"
                  + " annotation from the method.");
    }
    Experiment draft = setup.draft();
    trials = TrialList.of(draft);
    bar = new TestBar(setup, declared, draft);
    folders = new TestFolders(setup.test(), setup.parameters());
    rejection = Rejection.of(setup);
    allure = new OptionalAllure(setup.test());
    outcomes = new TrialOutcomes(allure);
  }

  TestSetup setup() {
    return setup;
  }

  TrialList trials() {
    return trials;
  }

  TestFolders folders() {
    return folders;
  }

  Rejection rejection() {
    return rejection;
  }

  OptionalAllure allure() {
    return allure;
  }

  TrialOutcomes outcomes() {
    return outcomes;
  }

  Experiment experiment(TestCall call, TestThread thread) {
    return trials.confirm(setup.experiment(call, thread), setup.test());
  }

  Run open(Experiment experiment) {
    return folders.openRun(
        experiment.toBuilder().listener(outcomes).listener(Progress.onStandardError()).build());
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

  void ended(@Nullable Throwable thrown) {
    runFailure = thrown;
    rejection.remember(thrown);
  }

  /** Returns only if the run was whole and sound, and met its bar. */
  void judge() {
    Results known = results;
    allure.part("gate", known == null ? Map.of() : Map.of("summary", known.toString()));
    Throwable failure = runFailure;
    if (failure == null && outcomes.allAssumedAway(trials.size())) {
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
    bar.require(known.summary(), trials, outcomes);
    AssertionError objected = objection;
    if (objected != null) {
      throw objected;
    }
    System.out.println(setup.test() + ": " + bar.metBy(known.summary()));
  }

  private String whyIncomplete(Summary summary) {
    return "The run is incomplete, so it can't meet its bar: "
        + FailureText.shortfall(summary.arms())
        + stopReason.map(why -> "\nIt stopped: " + Figures.plain(why)).orElse("")
        + "\nEvery finished round is kept. To go on from there, add -Dretake.resume=true.";
  }
}
