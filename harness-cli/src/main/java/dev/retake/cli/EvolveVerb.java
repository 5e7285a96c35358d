package dev.retake.cli;

import dev.retake.evolve.Evolution;
import dev.retake.evolve.Harness;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "evolve",
    description = "Runs the development set, reflects, and promotes what the guards allow.")
final class EvolveVerb extends HarnessVerb {
  @Option(
      names = "--from",
      paramLabel = "RUN",
      description = "Learns from this stored run, in place of a new one. May be repeated.")
  List<Path> runs = new ArrayList<>();

  @Option(names = "--no-run", description = "Learns from the ledger as it is.")
  boolean noRun;

  @Option(
      names = "--dry-run",
      description =
          "Shows the diff that would go to the canary. Runs no trial and records nothing.")
  boolean dryRun;

  @Override
  int run(Harness harness) {
    Evolution evolution =
        dryRun
            ? harness.dryRun(runs)
            : noRun || !runs.isEmpty() ? harness.evolveFrom(runs) : harness.evolve();
    print(evolution);
    return exitCode(evolution.decisions());
  }
}
