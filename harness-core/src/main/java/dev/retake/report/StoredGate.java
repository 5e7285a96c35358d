package dev.retake.report;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.retake.input.BadInputException;
import dev.retake.input.Json;
import dev.retake.journal.StoredRun;
import dev.retake.stats.ArmSummary;
import dev.retake.stats.Summary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A verdict as its run's folder keeps it, for later reports. No gate decides anything by it.
 *
 * @param trials the scored trials behind it; a journal that has grown since has outdated it
 */
record StoredGate(int format, long trials, GateReport gate) {
  private static final int FORMAT = 1;
  private static final String FILE = "gate-report.json";

  static void write(StoredRun run, Summary summary, GateReport gate) {
    String json = Json.write(new StoredGate(FORMAT, scored(summary), gate));
    ReportFile.write(run.source().resolveSibling(FILE), out -> out.write(json + "\n"));
  }

  static Optional<GateReport> read(StoredRun run, Summary summary) {
    Path file = run.source().resolveSibling(FILE);
    if (run.manifest() == null || !Files.exists(file)) {
      return Optional.empty();
    }
    StoredGate stored;
    try {
      stored = new ObjectMapper().readValue(file.toFile(), StoredGate.class);
    } catch (IOException e) {
      throw unreadable(file, e);
    }
    if (stored == null || stored.format != FORMAT) {
      throw unreadable(file, null);
    }
    return stored.trials == scored(summary) ? Optional.ofNullable(stored.gate) : Optional.empty();
  }

  private static BadInputException unreadable(Path file, @Nullable IOException cause) {
    return new BadInputException(
        file
            + ": it is damaged, or not of format "
            + FORMAT
            + ". Run the gate on this folder again, which rewrites it.",
        cause);
  }

  private static long scored(Summary summary) {
    return summary.arms().stream().mapToLong(ArmSummary::trials).sum();
  }
}
