package dev.retake.junit;

import static java.util.stream.Collectors.joining;

import dev.retake.experiment.Experiment;
import dev.retake.input.Json;
import dev.retake.report.Figures;
import dev.retake.task.Task;
import dev.retake.task.TrialId;
import dev.retake.trial.Arm;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The trials of a test, in the order of their invocations, whose positions are their ids. */
record TrialList(List<String> tasks, List<String> arms, int epochs) {

  static TrialList of(Experiment experiment) {
    return new TrialList(
        experiment.tasks().stream().map(Task::id).toList(),
        experiment.arms().stream().map(Arm::name).toList(),
        experiment.epochs());
  }

  Stream<TrialId> stream() {
    return tasks.stream()
        .flatMap(
            task ->
                arms.stream()
                    .flatMap(
                        arm ->
                            IntStream.rangeClosed(1, epochs)
                                .mapToObj(epoch -> new TrialId(task, arm, epoch))));
  }

  long size() {
    return (long) tasks.size() * arms.size() * epochs;
  }

  String name(TrialId trial) {
    return Figures.plain(epochs == 1 ? trial.task() + " [" + trial.arm() + "]" : trial.toString());
  }

  /** Refuses an experiment whose trials aren't the ones that JUnit was told of. */
  Experiment confirm(Experiment experiment, TestMethod test) {
    TrialList actual = of(experiment);
    String fix =
        !actual.arms.equals(arms)
            ? "arms = " + actual.arms.stream().map(Json::write).collect(joining(", ", "{", "}"))
            : actual.epochs != epochs ? "epochs = " + actual.epochs : "the tasks";
    if (!equals(actual)) {
      throw test.error(
          "a @Configure method changed which trials there are, after JUnit had listed them. Make"
              + " the method static, or state "
              + fix
              + " in the annotation.");
    }
    return experiment;
  }
}
