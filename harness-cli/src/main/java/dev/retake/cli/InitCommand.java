package dev.retake.cli;

import dev.retake.experiment.Starter;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "init",
    description = "Writes a starter experiment that runs as it is. It overwrites nothing.")
@SuppressWarnings("NullAway.Init") // Set by picocli.
final class InitCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(
      paramLabel = "DIR",
      arity = "0..1",
      description = "The folder to write to; by default the current one.")
  Path folder = Path.of(".");

  @Override
  public Integer call() {
    List<Path> files = Starter.write(folder);
    PrintWriter console = spec.commandLine().getOut();
    files.forEach(file -> console.println("Wrote " + file));
    console.println(
        "Next: retake run \"" + files.get(0) + "\" --out \"" + folder.resolve("results") + "\"");
    return Exit.DONE;
  }
}
