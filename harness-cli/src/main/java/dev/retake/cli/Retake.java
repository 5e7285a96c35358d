package dev.retake.cli;

import dev.retake.experiment.Dispatcher;
import dev.retake.experiment.Experiment;
import dev.retake.experiment.ExperimentFile;
import dev.retake.input.BadInputException;
import dev.retake.input.Fields;
import dev.retake.input.Secrets;
import dev.retake.report.Figures;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The entry point of retake.jar. */
@Command(
    name = "retake",
    description = "Runs agent tasks with and without reflection, and gates changes on canaries.",
    versionProvider = Version.class,
    subcommands = {
      InitCommand.class,
      DoctorCommand.class,
      RunCommand.class,
      ReportCommand.class,
      BaselineCommand.class,
      GateCommand.class,
      PlanCommand.class,
      SplitCommand.class,
      CalibrateCommand.class,
      HarnessCommand.class,
    },
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {
      "0:done, or PASS",
      "1:BLOCK, or a bar missed",
      "2:bad input",
      "3:INCONCLUSIVE, or incomplete"
    })
public final class Retake {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Shows this help.")
  boolean help;

  @Option(names = "--version", versionHelp = true, description = "Shows the version.")
  boolean version;

  private Retake() {}

  public static void main(String[] args) {
    run(commandLine(), args);
  }

  /** Runs the command that the arguments name, and ends the process with its exit code. */
  public static void run(CommandLine commands, String[] args) {
    int code = Exit.INCOMPLETE;
    try {
      code = commands.execute(args);
    } catch (Error e) {
      // Left uncaught, running out of memory would exit with 1, which means BLOCK.
      System.err.println(Secrets.redact(e.toString()));
    }
    CtrlC.exit(code);
  }

  static CommandLine commandLine() {
    return configured(new CommandLine(new Retake()));
  }

  /** Another program's command, which gains those that play trials and is given their trials. */
  public static CommandLine commandLine(Dispatcher program) {
    return configured(
        new CommandLine(program)
            .addSubcommand(new RunCommand())
            .addSubcommand(new BaselineCommand())
            .addSubcommand(new GateCommand()));
  }

  /** The experiment in a file, as the program that the command belongs to plays it. */
  static Experiment.Builder read(CommandSpec command, Fields file) {
    Experiment.Builder builder = ExperimentFile.read(file);
    return command.root().userObject() instanceof Dispatcher program
        ? builder.dispatcher(program)
        : builder;
  }

  private static CommandLine configured(CommandLine commands) {
    return commands.setExpandAtFiles(false).setExecutionExceptionHandler(Retake::explain);
  }

  /** No failure may exit with 0 or 1, which CI would read as a verdict. */
  private static int explain(Exception failure, CommandLine command, ParseResult parsed) {
    if (failure instanceof BadInputException || failure instanceof UncheckedIOException) {
      String.valueOf(failure.getMessage())
          .lines()
          .forEach(line -> command.getErr().println(Figures.plain(Secrets.redact(line))));
      return failure instanceof BadInputException ? Exit.BAD_INPUT : Exit.INCOMPLETE;
    }
    var trace = new StringWriter();
    failure.printStackTrace(new PrintWriter(trace));
    command.getErr().println(Secrets.redact(trace.toString()));
    return Exit.INCOMPLETE;
  }
}
