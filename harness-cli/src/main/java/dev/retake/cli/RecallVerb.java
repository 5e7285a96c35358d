package dev.retake.cli;

import dev.retake.evolve.Harness;
import dev.retake.experiment.Run;
import dev.retake.input.BadInputException;
import dev.retake.report.Figures;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "recall",
    description =
        "Prints the managed block and the lessons relevant to a task, or measures recall.")
final class RecallVerb extends HarnessVerb {
  @Parameters(paramLabel = "TASK", arity = "0..1", description = "The task's text.")
  @Nullable String task;

  @Option(
      names = "--measure",
      paramLabel = "DIR",
      description = "Runs the recall arm against the judged arm, into this folder.")
  @Nullable Path out;

  @Override
  int run(Harness harness) {
    if (task != null && out == null) {
      harness.recall().textFor(task).lines().map(Figures::plain).forEach(this::print);
      return Exit.DONE;
    }
    if (task != null || out == null) {
      throw new BadInputException("Give either a task's text or --measure DIR.");
    }
    Run run = harness.recallExperiment().open(out);
    return CtrlC.supervise(
        run.brake(), () -> RunCommand.play(run, Optional.empty(), spec.commandLine().getOut()));
  }
}
