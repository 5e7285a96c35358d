package dev.retake.cli;

import dev.retake.gate.BaselineResult;
import dev.retake.gate.Gate;
import dev.retake.input.Fields;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "baseline", description = "Records the results that later gates compare with.")
@SuppressWarnings("NullAway.Init") // Set by picocli.
final class BaselineCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(paramLabel = "EXPERIMENT", description = "The YAML file of the agent in force.")
  Path file;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      required = true,
      description = "The baseline's folder, to be committed.")
  Path out;

  @Option(names = "--fresh", description = "Records every task again, not only what has changed.")
  boolean fresh;

  @Override
  public Integer call() {
    Gate gate = GateCommand.gate(spec, Fields.read(file), file, out);
    BaselineResult recorded = fresh ? gate.recordAfresh(out) : gate.record(out);
    spec.commandLine().getOut().println(recorded);
    return recorded.complete() ? Exit.DONE : Exit.INCOMPLETE;
  }
}
