package dev.retake.temporal;

import static java.util.Objects.requireNonNullElse;

import dev.retake.experiment.Experiment;
import dev.retake.experiment.ExperimentFile;
import dev.retake.input.BadInputException;
import dev.retake.input.Fields;
import dev.retake.report.Figures;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "worker",
    description = "Plays the trials that runs and gates send, until it is stopped.")
@SuppressWarnings("NullAway.Init") // Set by picocli.
final class WorkerCommand implements Callable<Integer> {
  @ParentCommand RetakeTemporal program;

  @Parameters(
      paramLabel = "EXPERIMENT",
      arity = "1..*",
      description = "The YAML files whose trials it may play.")
  List<Path> files;

  @Option(
      names = "--concurrency",
      paramLabel = "N",
      description = "The most trials that it plays at once; by default, as in the first file.")
  @Nullable Integer concurrency;

  @Override
  public Integer call() {
    List<Experiment> experiments =
        files.stream().map(file -> ExperimentFile.read(Fields.read(file)).build()).toList();
    int slots = requireNonNullElse(concurrency, experiments.get(0).pacing().concurrency());
    if (slots < 1 || slots > 10_000) {
      throw new BadInputException("--concurrency must be from 1 to 10000, but was " + slots + ".");
    }

    var offered = new WorkerExperiments(experiments, slots);
    var worker = new TrialWorker(program.client(), program.queue, offered, slots);
    Runtime.getRuntime().addShutdownHook(new Thread(worker::close, "retake-stop"));
    System.err.printf(
        "retake: playing up to %s at once from the queue \"%s\" at %s.%n",
        Figures.count(slots, "trial"), program.queue, program.address);
    worker.awaitEnd();
    return 0;
  }
}
