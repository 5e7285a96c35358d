package dev.retake.experiment;

import static dev.retake.experiment.Diagnosis.Level.NOTE;
import static dev.retake.experiment.Diagnosis.Level.OK;
import static dev.retake.experiment.Diagnosis.Level.PROBLEM;

import dev.retake.agent.Described;
import dev.retake.agent.InfrastructureException;
import dev.retake.check.code.CodeChecks;
import dev.retake.input.BadInputException;
import dev.retake.input.Fields;
import dev.retake.report.Figures;
import dev.retake.sandbox.Sandbox;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Looks for what would stop a run on this machine. It asks no agent for an answer. */
public final class Doctor {
  private Doctor() {}

  /** The sandbox and runtimes. It contacts nothing. */
  public static List<Diagnosis> examineMachine() {
    return machine(Sandbox.available());
  }

  /** The machine, then the experiment and its agents. It contacts only the models that it names. */
  public static List<Diagnosis> examine(Fields file) throws InterruptedException {
    Experiment experiment = ExperimentFile.read(file).build();
    List<Diagnosis> found = new ArrayList<>(machine(Sandbox.from(file)));
    found.addAll(AgentDoctor.examine(file, experiment.rules().prices()));
    found.add(preflight(file, experiment));
    return List.copyOf(found);
  }

  /** What is missing here is only a note: the preflight fails if the experiment needs it. */
  private static List<Diagnosis> machine(Sandbox sandbox) {
    List<Diagnosis> found = new ArrayList<>();
    try {
      found.add(
          sandbox.isolates()
              ? new Diagnosis(OK, "sandbox", sandbox.version())
              : new Diagnosis(
                  NOTE,
                  "sandbox",
                  "none, so code checks run answers with your rights. Remove \"sandbox: none\""
                      + " unless you trust them."));
    } catch (BadInputException e) {
      return List.of(
          new Diagnosis(NOTE, "sandbox", String.valueOf(e.getMessage())),
          new Diagnosis(NOTE, "Java, Python and pytest", "not tried, as they run in the sandbox."));
    }
    found.add(runtime("java-tests", CodeChecks.javaTests().withSandbox(sandbox)));
    found.add(runtime("python-tests", CodeChecks.pythonTests().withSandbox(sandbox)));
    found.add(runtime("pytest", CodeChecks.pytest().withSandbox(sandbox)));
    return found;
  }

  private static Diagnosis runtime(String name, Described check) {
    try {
      Map<String, String> versions = new TreeMap<>(check.description().environment());
      versions.remove("sandbox");
      return new Diagnosis(OK, name, String.join(", ", versions.values()));
    } catch (BadInputException | InfrastructureException e) {
      return new Diagnosis(NOTE, name, String.valueOf(e.getMessage()));
    }
  }

  private static Diagnosis preflight(Fields file, Experiment experiment) {
    try {
      Bar.from(file, experiment);
      Preflight.check(experiment, experiment.description(), experiment.epochs());
      return new Diagnosis(
          OK,
          "experiment",
          "its check can judge its " + Figures.count(experiment.tasks().size(), "task") + ".");
    } catch (BadInputException | InfrastructureException e) {
      return new Diagnosis(PROBLEM, "experiment", String.valueOf(e.getMessage()));
    }
  }
}
