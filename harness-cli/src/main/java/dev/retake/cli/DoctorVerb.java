package dev.retake.cli;

import static java.util.stream.Collectors.joining;

import dev.retake.evolve.Harness;
import dev.retake.report.Figures;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
    name = "doctor",
    description = "Finds a damaged block, a broken lineage, and files that disagree with it.")
final class DoctorVerb extends HarnessVerb {
  @Override
  int run(Harness harness) {
    List<String> problems = harness.doctor();
    print(
        problems.isEmpty()
            ? "The ledger, the lineage and the files are sound, and agree."
            : problems.stream().map(Figures::plain).collect(joining("\n")));
    return problems.isEmpty() ? Exit.DONE : Exit.MISSED;
  }
}
