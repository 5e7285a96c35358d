package dev.retake.junit;

import dev.retake.experiment.Experiment;
import dev.retake.experiment.Run;
import dev.retake.journal.Shard;
import dev.retake.task.TrialId;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The parts of an {@link AgentTest}: a run of all trials, a report on each, and the gate. A report
 * or gate that is selected without the run plays what it needs itself.
 */
final class AgentTestParts {
  private final TestRun run;
  private volatile boolean runSelected;
  private volatile boolean opened;

  AgentTestParts(TestRun run) {
    this.run = run;
  }

  /** JUnit runs each part before it takes the next, so a run that never began ends the list. */
  Stream<Part> parts() {
    Stream<Part> rest =
        Stream.concat(run.trials().stream().map(TrialPart::new), Stream.of(new Gate()));
    return Stream.concat(Stream.of(new RunPart()), rest.filter(part -> opened || !runSelected));
  }

  private void playAll(TestCall call) throws Exception {
    run.rejection().repeat();
    var thread = new TestThread();
    Experiment experiment = run.experiment(call, thread);
    call.invokeUnlessJudging();
    Run open = run.open(experiment);
    opened = true;
    try (open) {
      thread.serve(Executors.callable(open::playAll));
    }
    run.publish(open);
    thread.throwIfInterrupted();
    run.afterRun(call);
  }

  private void playAlone(TestCall call, TrialId trial) throws Exception {
    run.rejection().repeat();
    var thread = new TestThread();
    Experiment whole = run.experiment(call, thread);
    Experiment one =
        whole.toBuilder()
            .tasks(whole.tasks().withIds(trial.task()))
            .arms(whole.arms().get(run.trials().arms().indexOf(trial.arm())))
            .epochs(trial.epoch())
            .shard(new Shard(1, 1))
            .listener(run.outcomes())
            .build();
    call.invokeUnlessJudging();
    try (Run open = run.folders().fresh("trial", one::open)) {
      thread.serve(
          Executors.callable(
              () -> open.play(one.tasks(), List.of(trial.arm()), trial.epoch(), trial.epoch())));
      open.results().forEachTrial(played -> System.out.println(FailureText.of(played)));
    }
    thread.throwIfInterrupted();
  }

  private boolean playsAlone() {
    return !runSelected && !run.rejection().stands();
  }

  private final class RunPart extends Part {
    RunPart() {
      super("run");
    }

    @Override
    boolean usesFixtures() {
      return !run.rejection().stands();
    }

    @Override
    void selected() {
      runSelected = true;
    }

    @Override
    void execute(TestCall call) throws Exception {
      run.allure().part("run", Map.of());
      playAll(call);
    }

    @Override
    void ended(@Nullable Throwable thrown) {
      run.ended(thrown);
    }
  }

  private final class TrialPart extends Part {
    private final TrialId trial;

    TrialPart(TrialId trial) {
      super(run.trials().name(trial));
      this.trial = trial;
    }

    @Override
    boolean usesFixtures() {
      return playsAlone();
    }

    @Override
    void execute(TestCall call) throws Exception {
      if (!runSelected) {
        playAlone(call, trial);
      }
      run.outcomes().report(trial);
    }
  }

  private final class Gate extends GatePart {
    Gate() {
      super(run);
    }

    @Override
    boolean usesFixtures() {
      return playsAlone();
    }

    @Override
    void finishRun(TestCall call) throws Exception {
      if (!runSelected) {
        playAll(call);
      }
    }
  }
}
