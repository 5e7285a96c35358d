package dev.retake.evolve.internal.paid;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.retake.experiment.Experiment;
import dev.retake.input.Text;
import java.security.MessageDigest;
import java.util.HexFormat;

/**
 * Names the folders of runs by what they hold, so that the same work resumes and other work
 * doesn't.
 */
public final class RunKey {
  private RunKey() {}

  public static String of(Experiment experiment, Object more) {
    MessageDigest tasks = Text.sha256();
    experiment
        .tasks()
        .forEach(task -> tasks.update((task.id() + task.fingerprint()).getBytes(UTF_8)));
    return Text.digest(
        experiment.description().settings()
            + HexFormat.of().formatHex(tasks.digest())
            + experiment.epochs()
            + more);
  }
}
