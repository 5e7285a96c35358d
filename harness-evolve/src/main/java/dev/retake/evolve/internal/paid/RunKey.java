package dev.retake.evolve.internal.paid;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.retake.evolve.internal.surface.Snapshot;
import dev.retake.experiment.Experiment;
import dev.retake.input.Text;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;

/**
 * Names the folders of runs by what they hold, so that the same work resumes and other work
 * doesn't.
 */
public final class RunKey {
  private RunKey() {}

  /**
   * The surfaces that its arms read count too, as an agent in code doesn't describe its parameters.
   */
  public static String of(Experiment experiment, List<Snapshot> played) {
    MessageDigest tasks = Text.sha256();
    experiment
        .tasks()
        .forEach(task -> tasks.update((task.id() + task.fingerprint()).getBytes(UTF_8)));
    return Text.digest(
        experiment.description().settings()
            + HexFormat.of().formatHex(tasks.digest())
            + experiment.epochs()
            + played.stream().map(Snapshot::parameters).toList());
  }
}
