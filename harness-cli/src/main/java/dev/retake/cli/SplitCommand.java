package dev.retake.cli;

import dev.retake.gate.Split;
import dev.retake.task.Task;
import dev.retake.task.Tasks;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "split", description = "Divides tasks into a development set and a canary set.")
@SuppressWarnings("NullAway.Init") // Set by picocli.
final class SplitCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(paramLabel = "TASKS", description = "A file or folder of tasks.")
  Path file;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      required = true,
      description = "The folder for both sets. Tasks that it holds keep their side.")
  Path out;

  @Option(
      names = "--canary",
      paramLabel = "SHARE",
      description = "The share to hold out; by default 0.3.")
  double share = 0.3;

  @Option(names = "--seed", description = "Chooses the split; by default 0.")
  long seed;

  @Option(
      names = "--by",
      paramLabel = "FIELD",
      description = "The field whose values are the strata; by default the tags.")
  @Nullable String field;

  @Override
  public Integer call() {
    Split split = Split.write(Tasks.read(file), share, seed, this::stratum, out);
    spec.commandLine().getOut().println("In " + out + ", " + split);
    return Exit.DONE;
  }

  private String stratum(Task task) {
    if (field == null || field.equals("tags")) {
      return Split.byTags(task);
    }
    if (!task.has(field)) {
      throw task.error("has no \"" + field + "\" field to split by. Add it, or name another.");
    }
    return task.field(field);
  }
}
