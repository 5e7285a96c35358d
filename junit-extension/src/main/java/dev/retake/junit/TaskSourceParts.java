package dev.retake.junit;

import dev.retake.experiment.Experiment;
import dev.retake.experiment.Run;
import dev.retake.input.BadInputException;
import dev.retake.task.Task;
import dev.retake.task.TrialId;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.opentest4j.TestAbortedException;

/** The parts of a {@link TaskSource} test: each trial with its own fixtures, then the gate. */
final class TaskSourceParts {
  private final TestRun run;
  private final Relay relay = new Relay();
  private volatile Optional<Run> opened = Optional.empty();
  private volatile boolean refused;
  private Iterator<Task> tasks = Collections.emptyIterator();
  private @Nullable Task task;

  TaskSourceParts(TestRun run) {
    this.run = run;
  }

  /** Bad input ends the list, so that it is reported once. */
  Stream<Part> parts() {
    return Stream.<Part>concat(run.trials().stream().map(TrialPart::new), Stream.of(new Gate()))
        .filter(part -> !refused)
        .onClose(() -> opened.ifPresent(Run::close));
  }

  private synchronized void play(TestCall call, TrialId trial) throws Exception {
    var thread = new TestThread();
    Experiment own =
        opened.isEmpty()
            ? run.setup().experiment(call, thread)
            : run.setup().agentsAndChecks(call, thread);
    if (opened.isEmpty()) {
      run.trials().confirm(own, run.setup().test());
      opened = Optional.of(run.open(relay.standingInFor(own)));
      tasks = own.tasks().iterator();
    }
    while (task == null || !task.id().equals(trial.task())) {
      task = tasks.next();
    }
    relay.switchTo(own);
    Run open = opened.orElseThrow();
    List<Task> one = List.of(task);
    thread.serve(
        Executors.callable(
            () -> open.play(one, List.of(trial.arm()), trial.epoch(), trial.epoch())));
    thread.throwIfInterrupted();
  }

  private boolean stopped() {
    return run.rejection().stands() || opened.flatMap(open -> open.brake().reason()).isPresent();
  }

  private final class TrialPart extends Part {
    private final TrialId trial;
    // Decided once, so that an @AfterEach follows its @BeforeEach even if this trial stops the run.
    private final boolean usesFixtures = !stopped();

    TrialPart(TrialId trial) {
      super(run.trials().name(trial));
      this.trial = trial;
    }

    @Override
    boolean usesFixtures() {
      return usesFixtures;
    }

    @Override
    void execute(TestCall call) throws Exception {
      run.rejection().repeat();
      if (usesFixtures) {
        play(call, trial);
      }
      run.outcomes().report(trial);
    }

    @Override
    void ended(@Nullable Throwable thrown) {
      if (thrown instanceof BadInputException && opened.isEmpty()) {
        refused = true;
        run.ended(thrown);
      } else if (thrown instanceof TestAbortedException && !(thrown instanceof Skipped)) {
        run.outcomes().assumedAway(trial);
      }
    }
  }

  private final class Gate extends GatePart {
    Gate() {
      super(run);
    }

    @Override
    boolean usesFixtures() {
      return false;
    }

    @Override
    void finishRun(TestCall call) {
      if (opened.isPresent()) {
        run.publish(opened.get());
        run.afterRun(call);
      }
    }
  }
}
