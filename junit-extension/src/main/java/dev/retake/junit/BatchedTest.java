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
final class BatchedTest {
  private final Scoreboard board;
  private volatile boolean runSelected;
  private volatile boolean opened;

  BatchedTest(Scoreboard board) {
    this.board = board;
  }

  /** JUnit runs each part before it takes the next, so a run that never began ends the list. */
  Stream<Part> parts() {
    Stream<Part> rest =
        Stream.concat(board.schedule().trials().map(Report::new), Stream.of(new Closing()));
    return Stream.concat(Stream.of(new Playing()), rest.filter(part -> opened || !runSelected));
  }

  private void playAll(TestCall call) throws Exception {
    board.rejection().repeat();
    var thread = new TestThread();
    Experiment experiment = board.experiment(call, thread);
    call.invokeUnlessJudging();
    Run run = board.open(experiment);
    opened = true;
    try (run) {
      thread.serve(Executors.callable(run::playAll));
    }
    board.publish(run);
    thread.throwIfInterrupted();
    board.afterRun(call);
  }

  private void playAlone(TestCall call, TrialId trial) throws Exception {
    board.rejection().repeat();
    var thread = new TestThread();
    Experiment whole = board.experiment(call, thread);
    Experiment one =
        whole.toBuilder()
            .tasks(whole.tasks().withIds(trial.task()))
            .arms(whole.arms().get(board.schedule().arms().indexOf(trial.arm())))
            .epochs(trial.epoch())
            .shard(new Shard(1, 1))
            .listener(board.outcomes())
            .build();
    call.invokeUnlessJudging();
    try (Run run = board.folders().fresh("trial", one::open)) {
      thread.serve(
          Executors.callable(
              () -> run.play(one.tasks(), List.of(trial.arm()), trial.epoch(), trial.epoch())));
      run.results().forEachTrial(played -> System.out.println(Evidence.of(played)));
    }
    thread.throwIfInterrupted();
  }

  private boolean playsAlone() {
    return !runSelected && !board.rejection().stands();
  }

  private final class Playing implements Part {
    @Override
    public String name() {
      return "run";
    }

    @Override
    public boolean usesFixtures() {
      return !board.rejection().stands();
    }

    @Override
    public void selected() {
      runSelected = true;
    }

    @Override
    public void execute(TestCall call) throws Exception {
      board.allure().part("run", Map.of());
      playAll(call);
    }

    @Override
    public void ended(@Nullable Throwable thrown) {
      board.runEnded(thrown);
    }
  }

  private final class Report implements Part {
    private final TrialId trial;

    Report(TrialId trial) {
      this.trial = trial;
    }

    @Override
    public String name() {
      return board.schedule().name(trial);
    }

    @Override
    public boolean usesFixtures() {
      return playsAlone();
    }

    @Override
    public void execute(TestCall call) throws Exception {
      if (!runSelected) {
        playAlone(call, trial);
      }
      board.outcomes().report(trial);
    }
  }

  private final class Closing implements Part {
    @Override
    public String name() {
      return "gate";
    }

    @Override
    public boolean usesFixtures() {
      return playsAlone();
    }

    @Override
    public void execute(TestCall call) throws Exception {
      if (!runSelected) {
        playAll(call);
      }
      board.judge();
    }

    @Override
    public void ended(@Nullable Throwable thrown) {
      board.runEnded(thrown);
    }
  }
}
