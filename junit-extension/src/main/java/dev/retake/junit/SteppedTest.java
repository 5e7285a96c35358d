package dev.retake.junit;

import dev.retake.experiment.Experiment;
import dev.retake.experiment.Run;
import dev.retake.input.BadInputException;
import dev.retake.task.Task;
import dev.retake.task.TrialId;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.opentest4j.TestAbortedException;

/** The parts of a {@link TaskSource} test: each trial with its own fixtures, then the gate. */
final class SteppedTest {
  private final Scoreboard board;
  private final Relay relay = new Relay();
  private volatile @Nullable Run run;
  private volatile boolean refused;
  private Iterator<Task> tasks = Collections.emptyIterator();
  private @Nullable Task task;

  SteppedTest(Scoreboard board) {
    this.board = board;
  }

  /** Bad input ends the list, so that it is reported once. */
  Stream<Part> parts() {
    return Stream.<Part>concat(
            board.schedule().trials().map(Playing::new), Stream.of(new Closing()))
        .filter(part -> !refused)
        .onClose(this::close);
  }

  private synchronized void play(TestCall call, TrialId trial) throws Exception {
    var thread = new TestThread();
    Experiment own = board.setup().experiment(call, thread);
    if (run == null) {
      run = board.open(relay.standingInFor(board.schedule().confirm(own, board.setup().test())));
      tasks = own.tasks().iterator();
    }
    while (task == null || !task.id().equals(trial.task())) {
      task = tasks.next();
    }
    relay.switchTo(own);
    Run open = run;
    List<Task> one = List.of(task);
    thread.serve(
        Executors.callable(
            () -> open.play(one, List.of(trial.arm()), trial.epoch(), trial.epoch())));
    thread.throwIfInterrupted();
  }

  private void close() {
    Run open = run;
    if (open != null) {
      open.close();
    }
  }

  private boolean stopped() {
    Run open = run;
    return board.rejection().stands() || (open != null && open.brake().reason().isPresent());
  }

  private final class Playing implements Part {
    private final TrialId trial;
    // Decided once, so that an @AfterEach follows its @BeforeEach even if this trial stops the run.
    private final boolean usesFixtures = !stopped();

    Playing(TrialId trial) {
      this.trial = trial;
    }

    @Override
    public String name() {
      return board.schedule().name(trial);
    }

    @Override
    public boolean usesFixtures() {
      return usesFixtures;
    }

    @Override
    public void execute(TestCall call) throws Exception {
      board.rejection().repeat();
      if (usesFixtures) {
        play(call, trial);
      }
      board.outcomes().report(trial);
    }

    @Override
    public void ended(@Nullable Throwable thrown) {
      if (thrown instanceof BadInputException && run == null) {
        refused = true;
        board.runEnded(thrown);
      } else if (thrown instanceof TestAbortedException && !(thrown instanceof Skipped)) {
        board.outcomes().assumedAway(trial);
      }
    }
  }

  private final class Closing implements Part {
    @Override
    public String name() {
      return "gate";
    }

    @Override
    public boolean usesFixtures() {
      return false;
    }

    @Override
    public void execute(TestCall call) {
      Run open = run;
      if (open != null) {
        board.publish(open);
        board.afterRun(call);
      }
      board.judge();
    }

    @Override
    public void ended(@Nullable Throwable thrown) {
      board.runEnded(thrown);
    }
  }
}
