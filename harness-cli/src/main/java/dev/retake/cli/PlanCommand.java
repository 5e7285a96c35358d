package dev.retake.cli;

import dev.retake.experiment.Experiment;
import dev.retake.experiment.ExperimentFile;
import dev.retake.gate.Gate;
import dev.retake.gate.Outlook;
import dev.retake.input.BadInputException;
import dev.retake.input.Fields;
import dev.retake.report.Figures;
import dev.retake.report.Results;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "plan",
    description = "Says what a comparison or a gate will cost and can detect. Makes no call.")
@SuppressWarnings("NullAway.Init") // Set by picocli.
final class PlanCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(paramLabel = "EXPERIMENT", description = "The experiment's YAML file.")
  Path file;

  @Option(
      names = "--baseline",
      paramLabel = "DIR",
      description = "Takes noise and cost from this baseline.")
  @Nullable Path baseline;

  @Option(
      names = "--pilot",
      paramLabel = "RUN",
      description = "Takes noise and cost from this earlier run.")
  @Nullable Path pilot;

  @Option(
      names = "--difference",
      paramLabel = "SHARE",
      description = "The difference between arms to plan for; by default 0.1.")
  double difference = 0.1;

  @Override
  public Integer call() {
    Fields settings = Fields.read(file);
    Experiment experiment = ExperimentFile.read(settings).build();
    Gate.Builder gate = Gate.builder(experiment).settings(settings);
    Outlook outlook = outlook();
    PrintWriter console = spec.commandLine().getOut();
    console.println(outlook.ofComparison(experiment, difference) + "\n");
    try {
      console.println(outlook.ofGate(gate.build()));
    } catch (BadInputException refusal) {
      // The file may be meant for a comparison alone.
      console.println(
          "A gate would refuse this experiment. "
              + Figures.plain(String.valueOf(refusal.getMessage())));
    }
    return Exit.DONE;
  }

  private Outlook outlook() {
    if (baseline != null && pilot != null) {
      throw new BadInputException(
          "--baseline and --pilot both give the noise and cost. Name one of them.");
    }
    if (baseline != null) {
      return Outlook.fromBaseline(baseline);
    }
    return pilot == null ? Outlook.assumed() : Outlook.fromPilot(Results.read(pilot));
  }
}
