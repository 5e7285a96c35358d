package dev.retake.cli;

import dev.retake.experiment.Experiment;
import dev.retake.experiment.Progress;
import dev.retake.gate.Gate;
import dev.retake.gate.GateResult;
import dev.retake.input.Fields;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "gate",
    description = "Judges a candidate against a baseline: PASS, BLOCK or INCONCLUSIVE.")
@SuppressWarnings("NullAway.Init") // Set by picocli.
final class GateCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(
      paramLabel = "EXPERIMENT",
      description = "The candidate's YAML file, whose tasks are the canary set.")
  Path file;

  @Option(
      names = "--baseline",
      paramLabel = "DIR",
      required = true,
      description = "The baseline's folder.")
  Path baseline;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      required = true,
      description = "The folder for the verdict, journal and reports.")
  Path out;

  @Option(
      names = "--against",
      paramLabel = "EXPERIMENT",
      description = "The agent in force, which then records the baseline as far as it is needed.")
  @Nullable Path against;

  static Gate gate(CommandSpec spec, Fields settings, Path file, Path baseline) {
    String record = "retake baseline " + file + " --out " + baseline;
    return Gate.builder(Retake.read(spec, settings).listener(Progress.onStandardError()).build())
        .settings(settings)
        .recordCommands(record, record + " --fresh")
        .supervisor(CtrlC::supervise)
        .build();
  }

  @Override
  public Integer call() {
    Gate.withdrawVerdict(out);
    Fields settings = Fields.read(file);
    Gate gate = gate(spec, settings, file, baseline);
    if (settings.has("minSuccessRate")) {
      spec.commandLine()
          .getErr()
          .println(
              "retake: minSuccessRate is for \"retake run\"; a gate compares with its baseline.");
    }
    GateResult result =
        against == null ? gate.judge(baseline, out) : gate.judge(inForce(against), baseline, out);
    spec.commandLine().getOut().println(result);
    return switch (result.verdict()) {
      case PASS -> Exit.DONE;
      case BLOCK -> Exit.MISSED;
      case INCONCLUSIVE -> Exit.INCOMPLETE;
    };
  }

  private Experiment inForce(Path file) {
    Fields settings = Fields.read(file);
    Experiment whole = Retake.read(spec, settings).build();
    return settings.has("arm")
        ? Gate.builder(whole).settings(settings).build().experiment()
        : whole;
  }
}
