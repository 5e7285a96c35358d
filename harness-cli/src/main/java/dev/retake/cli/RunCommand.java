package dev.retake.cli;

import dev.retake.experiment.Bar;
import dev.retake.experiment.Experiment;
import dev.retake.experiment.Progress;
import dev.retake.experiment.Rerun;
import dev.retake.experiment.Run;
import dev.retake.input.BadInputException;
import dev.retake.input.Fields;
import dev.retake.report.Figures;
import dev.retake.report.Results;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "run", description = "Runs an experiment, or resumes the one that DIR holds.")
@SuppressWarnings("NullAway.Init") // Set by picocli.
final class RunCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(paramLabel = "EXPERIMENT", description = "The experiment's YAML file.")
  Path file;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The folder for the journal and reports.")
  @Nullable Path out;

  @Option(
      names = "--dry-run",
      description = "Shows the trials and the most that they can cost, and makes no call.")
  boolean dryRun;

  @Option(
      names = "--unsolved-from",
      paramLabel = "RUN",
      description = "Runs only the tasks that an earlier run left unsolved.")
  @Nullable Path unsolvedFrom;

  @Option(
      names = "--answers-from",
      paramLabel = "RUN",
      description = "Scores an earlier run's answers again, without calling the agent.")
  @Nullable Path answersFrom;

  @Option(
      names = "--shard",
      paramLabel = "I/N",
      description = "Runs only the I-th of N parts of the tasks.")
  @Nullable String shard;

  @Override
  public Integer call() {
    Fields settings = Fields.read(file);
    Experiment experiment = experiment(settings);
    Optional<Bar> bar = Bar.from(settings, experiment);
    PrintWriter console = spec.commandLine().getOut();
    if (dryRun) {
      console.println(experiment.forecast());
      return Exit.DONE;
    }
    if (out == null) {
      throw new BadInputException("Name a folder for the results with --out DIR.");
    }
    Run run = experiment.open(out);
    return CtrlC.supervise(run.brake(), () -> play(run, bar, console));
  }

  private Experiment experiment(Fields settings) {
    Experiment.Builder builder = Retake.read(spec, settings).listener(Progress.onStandardError());
    if (shard != null) {
      builder.settings(Fields.of(Map.of("shard", shard), "--shard"));
    }
    Experiment whole = builder.build();
    Experiment chosen = unsolvedFrom == null ? whole : Rerun.unsolved(whole, unsolvedFrom);
    return answersFrom == null ? chosen : Rerun.rescored(chosen, answersFrom);
  }

  static int play(Run run, Optional<Bar> bar, PrintWriter console) {
    try (run) {
      run.playAll();
    }
    Results results = run.results();
    results.writeReports(run.folder());
    console.println(results);
    if (!results.summary().complete()) {
      run.brake()
          .reason()
          .ifPresent(why -> console.println("The run stopped: " + Figures.plain(why)));
      console.println("Every finished round is kept. To go on, run the same command again.");
      return Exit.INCOMPLETE;
    }
    Optional<String> missed = bar.flatMap(each -> each.missedBy(results.summary()));
    missed.ifPresent(console::println);
    return missed.isPresent() ? Exit.MISSED : Exit.DONE;
  }
}
