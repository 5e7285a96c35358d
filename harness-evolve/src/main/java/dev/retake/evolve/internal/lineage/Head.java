package dev.retake.evolve.internal.lineage;

import dev.retake.evolve.internal.store.Disk;
import dev.retake.evolve.internal.store.Records;
import dev.retake.input.BadInputException;
import dev.retake.report.Figures;
import java.nio.file.Path;

/**
 * The file lineage.head: how much of the lineage the surfaces reflect. It also shows when the
 * lineage's last lines go missing.
 */
record Head(int decisions, String hash) {
  static final String FILE = "lineage.head";

  static Head read(Path state) {
    Path file = state.resolve(FILE);
    String text = Disk.read(file).strip();
    return text.isEmpty() ? new Head(0, "") : Records.read(text, Head.class, file, 1);
  }

  static Head of(Chain chain) {
    int decisions = chain.decisions().size();
    return new Head(decisions, chain.hashAfter(decisions));
  }

  void write(Path state) {
    Disk.replace(state.resolve(FILE), Records.write(this) + "\n");
  }

  /** Whether the chain has one decision more. Any other disagreement is bad input. */
  boolean lags(Chain chain) {
    int behind = chain.decisions().size() - decisions;
    if (decisions < 0 || behind < 0 || behind > 1 || !chain.hashAfter(decisions).equals(hash)) {
      throw new BadInputException(
          "%s: the lineage is broken: it has %s, and doesn't end as %s says, after %d. Restore both files from a copy."
              .formatted(
                  chain.file(),
                  Figures.count(chain.decisions().size(), "decision"),
                  FILE,
                  decisions));
    }
    return behind == 1;
  }
}
