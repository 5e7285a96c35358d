package dev.retake.cli;

import dev.retake.check.Checks;
import dev.retake.check.judge.Calibration;
import dev.retake.experiment.ExperimentFile;
import dev.retake.input.Fields;
import dev.retake.model.PriceList;
import dev.retake.report.Figures;
import dev.retake.task.Tasks;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "calibrate", description = "Measures how far a check agrees with labelled answers.")
@SuppressWarnings("NullAway.Init") // Set by picocli.
final class CalibrateCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(
      index = "0",
      paramLabel = "EXPERIMENT",
      description = "The file that names the tasks and the check.")
  Path file;

  @Parameters(index = "1", paramLabel = "LABELS", description = "Rows of task, answer and passed.")
  Path labels;

  @Option(names = "--final", description = "Measures the finalCheck in place of the check.")
  boolean finalCheck;

  @Override
  public Integer call() {
    Fields settings = Fields.read(file).allow(ExperimentFile.KEYS.toArray(String[]::new));
    Calibration result =
        Calibration.of(
            Checks.from(settings.section(finalCheck ? "finalCheck" : "check", "type"), settings),
            Tasks.from(settings, "tasks"),
            labels,
            settings.integer("concurrency", Calibration.DEFAULT_CONCURRENCY),
            PriceList.from(settings));
    result.toString().lines().map(Figures::plain).forEach(spec.commandLine().getOut()::println);
    return result.errors().isEmpty() ? Exit.DONE : Exit.INCOMPLETE;
  }
}
