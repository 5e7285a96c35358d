package dev.retake.report;

import dev.retake.cost.Spend;
import dev.retake.stats.Summary;

/** The tables, the spend, the notes and the conclusion, as plain text. */
final class ConsoleReport {
  private ConsoleReport() {}

  static String of(Summary summary) {
    StringBuilder text = new StringBuilder();
    Tables.of(summary).forEach(table -> text.append(table).append('\n'));
    Spend spent = summary.spent().total();
    text.append(
        "Spent: %s, tokens %s, cost %s.\n"
            .formatted(
                Figures.count(spent.calls(), "call"),
                Figures.tokens(spent.tokens()),
                Figures.money(spent.costUsd())));
    Notes.of(summary).forEach(note -> text.append(note).append('\n'));
    return text.append('\n').append(Conclusion.of(summary)).toString();
  }
}
