package dev.retake.cli;

import dev.retake.evolve.Harness;
import dev.retake.evolve.Status;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "status",
    description = "Shows each lesson's distance to its next tier, and the block's budget.")
final class StatusVerb extends HarnessVerb {
  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Also writes harness.html there, with the whole lineage.")
  @Nullable Path out;

  @Override
  int run(Harness harness) {
    Status status = harness.status();
    print(status);
    if (out != null) {
      print("Wrote " + status.writePage(out) + ".");
    }
    return Exit.DONE;
  }
}
