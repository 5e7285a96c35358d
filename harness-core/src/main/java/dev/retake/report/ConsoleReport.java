package dev.retake.report;

import dev.retake.stats.Bill;
import dev.retake.stats.Summary;
import java.util.stream.Stream;

/** The tables, the spend, the notes and the conclusion, as plain text. */
final class ConsoleReport {
  private static final int TASKS_SHOWN = 10;

  private ConsoleReport() {}

  static String of(Results results) {
    Summary summary = results.shown();
    StringBuilder text = new StringBuilder();
    SummaryTables.of(summary).forEach(table -> text.append(table).append('\n'));
    GateReport gate = results.gate().orElse(null);
    if (gate != null) {
      GateTables.of(gate, TASKS_SHOWN).forEach(table -> text.append(table).append('\n'));
    }
    text.append(spent(summary)).append('\n');
    SummaryNotes.of(summary).forEach(note -> text.append(note).append('\n'));
    text.append('\n').append(results.conclusion());
    if (gate != null) {
      Stream.of(GateTables.broken(gate, TASKS_SHOWN), Figures.plain(gate.nextStep()))
          .filter(line -> !line.isEmpty())
          .forEach(line -> text.append('\n').append(line));
    }
    return text.toString();
  }

  static String spent(Summary summary) {
    Bill bill = summary.spent();
    return "Spent: %s, tokens %s, cost %s."
        .formatted(
            Figures.count(bill.total().calls(), "call"),
            Figures.totalTokens(bill),
            Figures.totalCost(bill));
  }
}
