package dev.retake.cli;

import java.util.List;
import java.util.Map;
import java.util.Stack;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;

@Command(
    name = "harness",
    description = "Turns failures into lessons, and promotes them into the agent's instructions.",
    preprocessor = HarnessCommand.AddVerbs.class)
final class HarnessCommand {
  /** Adds the verbs only once "harness" is typed, so that no other command pays to load them. */
  static final class AddVerbs implements IParameterPreprocessor {
    @Override
    public boolean preprocess(
        Stack<String> args, CommandSpec harness, ArgSpec arg, Map<String, Object> info) {
      CommandLine line = harness.commandLine();
      if (harness.subcommands().isEmpty()) {
        verbs()
            .forEach(
                verb ->
                    line.addSubcommand(
                        new CommandLine(verb).setOut(line.getOut()).setErr(line.getErr())));
      }
      return false;
    }
  }

  private static List<HarnessVerb> verbs() {
    return List.of(
        new EvolveVerb(),
        new StatusVerb(),
        new PromoteVerb(),
        new OversightVerbs.Demote(),
        new OversightVerbs.Approve(),
        new OversightVerbs.Reject(),
        new OversightVerbs.RollBack(),
        new OversightVerbs.Freeze(),
        new OversightVerbs.Unfreeze(),
        new RecallVerb(),
        new DoctorVerb());
  }
}
