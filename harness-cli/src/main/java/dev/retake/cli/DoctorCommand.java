package dev.retake.cli;

import dev.retake.experiment.Diagnosis;
import dev.retake.experiment.Doctor;
import dev.retake.input.Fields;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "doctor",
    description =
        "Checks the sandbox, Python, and an experiment's models and prices. It asks for no answer.")
@SuppressWarnings("NullAway.Init") // Set by picocli.
final class DoctorCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(
      paramLabel = "EXPERIMENT",
      arity = "0..1",
      description = "The experiment's YAML file. Without one, nothing is contacted.")
  @Nullable Path file;

  @Override
  public Integer call() throws InterruptedException {
    List<Diagnosis> found =
        file == null ? Doctor.examineMachine() : Doctor.examine(Fields.read(file));
    PrintWriter console = spec.commandLine().getOut();
    found.forEach(console::println);
    console.println(
        file == null
            ? "To check models and prices too, name an experiment: retake doctor experiment.yaml"
            : "No answer was asked for. To see the most that a run can cost, use retake run"
                + " --dry-run.");
    return found.stream().anyMatch(each -> each.level() == Diagnosis.Level.PROBLEM)
        ? Exit.BAD_INPUT
        : Exit.DONE;
  }
}
