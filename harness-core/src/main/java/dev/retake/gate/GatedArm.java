package dev.retake.gate;

import static java.util.stream.Collectors.joining;

import dev.retake.agent.Description;
import dev.retake.experiment.Experiment;
import dev.retake.experiment.Run;
import dev.retake.experiment.RunListener;
import dev.retake.input.BadInputException;
import dev.retake.input.Text;
import dev.retake.loop.Rules;
import dev.retake.task.Task;
import dev.retake.trial.Arm;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** An experiment cut down to the one arm that a gate judges or records, so no other is paid for. */
record GatedArm(Experiment experiment, List<Task> tasks, Description description) {

  static GatedArm of(Experiment whole, String arm) {
    Arm chosen =
        whole.arms().stream()
            .filter(each -> each.name().equals(arm))
            .findFirst()
            .orElseThrow(
                () ->
                    new BadInputException(
                        "There is no arm \"" + arm + "\". The arms are " + whole.arms() + "."));
    Experiment alone = whole.toBuilder().arms(chosen).epochs(1).build();
    if (alone.tasks().isFiltered()) {
      throw new BadInputException(
          "The canary set is filtered or sampled, and a gate only judges a whole set. Remove the"
              + " filter, or put the canaries in a file of their own.");
    }
    Description description = alone.description();
    for (String setting : description.settings().keySet()) {
      if (setting.endsWith("recording")) {
        throw new BadInputException(
            "A gate needs a fresh reply in every trial, and keeps none for later, but "
                + setting
                + " is set. Remove the recording.");
      }
    }
    return new GatedArm(alone, alone.tasks().stream().toList(), description);
  }

  String arm() {
    return experiment.arms().get(0).name();
  }

  /** Digests of the checks' settings, by name. The settings themselves may quote a canary. */
  Map<String, String> checks() {
    return digests(true);
  }

  /** Digests of all other settings. */
  Map<String, String> harness() {
    return digests(false);
  }

  private Map<String, String> digests(boolean ofChecks) {
    Map<String, String> digests = new TreeMap<>();
    description
        .settings()
        .forEach(
            (name, value) -> {
              if ((name.startsWith("check.") || name.startsWith("finalCheck.")) == ofChecks) {
                digests.put(name, Text.digest(value.replace("\r\n", "\n")));
              }
            });
    return digests;
  }

  /** Changes with any task, but not with their order. */
  String setDigest() {
    return Text.digest(
        tasks.stream()
            .map(task -> task.id() + "\0" + task.fingerprint())
            .sorted()
            .collect(joining()));
  }

  /** Whether a check is code whose changes can't be seen. */
  boolean hasOpaqueCheck() {
    Rules rules = experiment.rules();
    return Stream.of(rules.check(), rules.finalCheck())
        .filter(Objects::nonNull)
        .anyMatch(check -> Description.of(check).opaque());
  }

  Run open(Path folder, int mostEpochs, Map<String, String> purpose, RunListener listener) {
    return experiment.toBuilder()
        .listener(listener)
        .build()
        .openEnded(folder, mostEpochs, purpose, List.of());
  }
}
