package dev.retake.report;

import java.nio.file.Path;

/** Writes every report that needs the trials, from one pass over them. */
final class TrialReports {
  private TrialReports() {}

  static void write(Results results, HtmlReport page, Path folder) {
    var survey = new TrialSurvey(results.shown());
    ReportFile.write(
        folder.resolve("trials.csv"),
        out -> {
          try (var csv = new TrialsCsv(out)) {
            results.forEachTrial(
                trial -> {
                  csv.add(trial);
                  page.add(trial, survey.add(trial));
                });
          }
        });
    ReportFile.write(
        folder.resolve("report.md"), out -> out.write(MarkdownReport.of(results, survey)));
    page.write(folder.resolve("report.html"), survey);
  }
}
