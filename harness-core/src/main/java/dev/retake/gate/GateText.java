package dev.retake.gate;

import dev.retake.report.Figures;
import dev.retake.report.GateReport;
import dev.retake.report.GateReport.TaskChange;
import dev.retake.report.Markdown;
import java.util.ArrayList;
import java.util.List;

/** A verdict for a console, and as Markdown. */
final class GateText {
  private static final String WITHHELD =
      "shown only on the console and in the reports, as it may quote a canary.";

  private record Line(String label, String text) {}

  private GateText() {}

  static String console(GateResult result) {
    return plain(result, result.error());
  }

  /** As for the console, but fit to publish. */
  static String published(GateResult result) {
    return plain(result, WITHHELD);
  }

  private static String plain(GateResult result, String error) {
    var text = new StringBuilder(result.verdict() + ": " + Figures.plain(result.heading()));
    for (Line line : lines(result, error)) {
      text.append("\n  %-9s %s".formatted(line.label() + ":", Figures.plain(line.text())));
    }
    return text.toString();
  }

  static String markdown(GateResult result) {
    var text = new StringBuilder("## Canary gate: " + result.verdict() + "\n\n");
    text.append(Markdown.escape(result.heading())).append("\n\n");
    for (Line line : lines(result, WITHHELD)) {
      text.append("- **")
          .append(line.label())
          .append(":** ")
          .append(Markdown.escape(line.text()))
          .append('\n');
    }
    return text.toString();
  }

  private static String counts(TaskChange task) {
    return "%s (%d of %d; baseline %d of %d)"
        .formatted(
            task.task(),
            task.solved(),
            task.trials(),
            task.baselineSolved(),
            task.baselineTrials());
  }

  private static List<Line> lines(GateResult result, String error) {
    List<Line> lines = new ArrayList<>();
    result.reasons().forEach(reason -> lines.add(new Line("Why", reason)));
    if (!result.error().isEmpty()) {
      lines.add(new Line("Error", error));
    }
    if (!result.report().evidence().passes().isEmpty()) {
      lines.add(new Line("Lost", tasks(result.report().lost())));
      lines.add(new Line("Gained", tasks(result.report().gained())));
      lines.add(new Line("Evidence", evidence(result)));
    }
    String lazily =
        result.baselineTrials() == 0
            ? ""
            : "; on the baseline, "
                + Phrases.spent(result.baselineTrials(), result.baselineSpent());
    lines.add(
        new Line(
            "Spent", Phrases.spent(result.report().candidateTrials(), result.spent()) + lazily));
    result.notes().forEach(note -> lines.add(new Line("Note", note)));
    lines.add(new Line("Next", result.report().nextStep()));
    return lines;
  }

  private static String tasks(List<TaskChange> tasks) {
    return tasks.isEmpty() ? "none" : Phrases.list(tasks.stream().map(GateText::counts).toList());
  }

  private static String evidence(GateResult result) {
    GateReport.Evidence evidence = result.report().evidence();
    int passes = evidence.passes().size();
    GateReport.Pass last = evidence.passes().get(passes - 1);
    return "after pass %d, %s for PASS (needs %s) and %s for BLOCK (needs %s)"
        .formatted(
            passes,
            Figures.decimal(last.forPass(), 2),
            Figures.decimal(evidence.passThreshold(), 2),
            Figures.decimal(last.forBlock(), 2),
            Figures.decimal(evidence.blockThreshold(), 2));
  }
}
