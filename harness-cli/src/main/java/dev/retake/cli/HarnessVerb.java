package dev.retake.cli;

import dev.retake.agent.InfrastructureException;
import dev.retake.evolve.Action;
import dev.retake.evolve.Decision;
import dev.retake.evolve.Harness;
import dev.retake.report.Figures;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.logging.Level;
import java.util.logging.Logger;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What the verbs of "retake harness" share. */
@SuppressWarnings("NullAway.Init") // Set by picocli.
abstract class HarnessVerb implements Callable<Integer> {
  // On a newer JDK, Lucene advises an upgrade that a user of the command can't make.
  private static final Logger LUCENE = Logger.getLogger("org.apache.lucene");

  static {
    LUCENE.setLevel(Level.SEVERE);
  }

  @Spec CommandSpec spec;

  @Option(
      names = {"-c", "--config"},
      paramLabel = "FILE",
      description = "The harness's YAML file; by default harness.yaml.")
  Path config = Path.of("harness.yaml");

  abstract int run(Harness harness);

  @Override
  public Integer call() {
    try {
      return run(
          Harness.builder(config)
              .supervisor(CtrlC::supervise)
              .progress(spec.commandLine().getErr()::println)
              .build());
    } catch (InfrastructureException outage) {
      spec.commandLine().getErr().println(Figures.plain(String.valueOf(outage.getMessage())));
      return Exit.INCOMPLETE;
    }
  }

  void print(Object text) {
    spec.commandLine().getOut().println(text);
  }

  int show(Decision decision) {
    print(decision);
    return exitCode(List.of(decision));
  }

  static int exitCode(List<Decision> decisions) {
    List<Action> actions = decisions.stream().map(Decision::action).toList();
    if (actions.contains(Action.UNDECIDED)) {
      return Exit.INCOMPLETE;
    }
    return !actions.isEmpty() && actions.stream().allMatch(Action.REFUSED::equals)
        ? Exit.MISSED
        : Exit.DONE;
  }
}
