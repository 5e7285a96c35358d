package dev.retake.cli;

import static java.util.Objects.requireNonNullElse;

import dev.retake.input.BadInputException;
import dev.retake.report.Results;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "report",
    description = "Derives figures and reports from journals, outcome files or Inspect AI logs.")
@SuppressWarnings("NullAway.Init") // Set by picocli.
final class ReportCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(
      paramLabel = "FILE-or-DIR",
      arity = "1..*",
      description = "Runs' folders, journals, outcome files or Inspect AI logs.")
  List<Path> sources;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The folder for the reports. Without it, the figures are only printed.")
  @Nullable Path out;

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description = "Counts only each trial's first N rounds.")
  @Nullable Integer rounds;

  @Override
  public Integer call() {
    if (rounds != null && rounds < 1) {
      throw new BadInputException("--rounds must be at least 1, but was " + rounds + ".");
    }
    Results results = Results.read(sources, requireNonNullElse(rounds, 0));
    if (out != null) {
      results.writeReports(out);
    }
    spec.commandLine().getOut().println(results);
    return results.complete() ? Exit.DONE : Exit.INCOMPLETE;
  }
}
