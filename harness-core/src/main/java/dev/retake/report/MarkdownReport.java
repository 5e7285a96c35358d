package dev.retake.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.retake.input.Text;
import dev.retake.report.diagnosis.Finding;
import dev.retake.report.diagnosis.RootCauses;
import dev.retake.stats.Summary;
import java.util.List;

/**
 * report.md, for a pull request. What matters most comes first, and what doesn't fit is left out.
 */
final class MarkdownReport {
  // A GitHub comment holds 65,536 characters; the rest is room for the poster's own words.
  static final int MOST_BYTES = 60_000;
  private static final int MOST_ROWS = 25;
  private static final int TEXT_LENGTH = 1_000;
  private static final String CUT =
      "_Some parts are left out to fit a comment. See report.html._\n";

  private final StringBuilder text = new StringBuilder();
  private int room = MOST_BYTES - CUT.length();
  private boolean cut;

  private MarkdownReport() {}

  static String of(Results results, TrialSurvey survey) {
    var report = new MarkdownReport();
    Summary summary = results.shown();
    report.headlines(results.headlines());
    results.gate().ifPresent(report::gate);
    report.add(list(SummaryNotes.of(summary)));
    Trend.of(results).ifPresent(trend -> report.add(table(trend.table())));
    SummaryTables.of(summary).forEach(table -> report.add(table(table)));
    report.add(Markdown.escape(ConsoleReport.spent(summary)) + "\n");
    report.diagnosis(survey.diagnosis().findings());
    if (!survey.byTag().tags().isEmpty()) {
      report.add(
          folded(
              "By tag",
              survey.byTag().caveat() + "\n\n" + table(survey.byTag().table(summary.arms()))));
    }
    // Causes quote feedback, and a held-out set's text must not reach a pull request.
    if (summary.arms().stream().noneMatch(CountsOnly::applies)) {
      report.causes(survey.causes().groups());
    }
    return report.text + (report.cut ? CUT : "");
  }

  private void headlines(List<Headline> headlines) {
    if (headlines.size() > 1) {
      add("## Retake: " + Figures.count(headlines.size(), "run") + "\n");
      add(list(headlines.stream().map(Headline::toString).toList()));
    } else {
      add("## Retake: " + escape(headlines.get(0).claim()) + "\n");
      add(paragraph(headlines.get(0).grounds()));
    }
  }

  private void gate(GateReport gate) {
    add(paragraph(GateTables.broken(gate, MOST_ROWS)));
    add(gate.nextStep().isEmpty() ? "" : "**Next:** " + paragraph(gate.nextStep()));
    GateTables.of(gate, MOST_ROWS).forEach(table -> add(table(table)));
  }

  private void diagnosis(List<Finding> findings) {
    add(findings.isEmpty() ? "" : "### Diagnosis\n");
    for (Finding finding : findings) {
      String examples =
          finding.examples().stream().map(trial -> trial.id().toString()).collect(joining("; "));
      add(
          "**"
              + finding.title()
              + "**"
              + (finding.heuristic() ? " (heuristic)" : "")
              + "\n\n"
              + list(finding.evidence())
              + list(examples.isEmpty() ? List.of() : List.of("For example: " + examples))
              + list(List.of("Change " + finding.setting() + ". " + finding.advice())));
    }
  }

  private void causes(List<RootCauses.Group> groups) {
    if (!groups.isEmpty()) {
      add(
          folded(
              "Failures by root cause (heuristic)",
              table(
                  TextTable.of(
                      groups,
                      List.of(
                          new TextTable.Column<>("cause", RootCauses.Group::cause),
                          new TextTable.Column<>("from", RootCauses.Group::source),
                          new TextTable.Column<>(
                              "trials", group -> Figures.whole(group.total())))))));
    }
  }

  private void add(String block) {
    int size = block.getBytes(UTF_8).length + 1;
    if (size > room) {
      cut = true;
    } else if (!block.isEmpty()) {
      text.append(block).append('\n');
      room -= size;
    }
  }

  private static String table(TextTable table) {
    return Markdown.table(table.cut(MOST_ROWS));
  }

  private static String list(List<String> items) {
    return items.stream()
            .limit(MOST_ROWS)
            .map(item -> "- " + escape(item) + "\n")
            .collect(joining())
        + (items.size() > MOST_ROWS ? "- and " + (items.size() - MOST_ROWS) + " more\n" : "");
  }

  private static String paragraph(String words) {
    return words.isEmpty() ? "" : escape(words) + "\n";
  }

  private static String folded(String title, String content) {
    return "<details><summary>" + title + "</summary>\n\n" + content + "\n</details>\n";
  }

  private static String escape(String words) {
    return Markdown.escape(Text.head(words, TEXT_LENGTH));
  }
}
