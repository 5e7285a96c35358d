package dev.retake.report;

import static java.util.stream.Collectors.joining;

import dev.retake.input.Json;
import dev.retake.journal.Manifest;
import dev.retake.journal.StoredRun;
import dev.retake.report.diagnosis.Finding;
import dev.retake.stats.ArmSummary;
import dev.retake.stats.Comparison;
import dev.retake.stats.Summary;
import dev.retake.trial.Trial;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers report.html from the trials as they stream by, and writes it. */
final class HtmlReport {
  private static final String UPLOT = "/META-INF/resources/webjars/uplot/1.6.30/";
  private static final int MOST_GATE_TASKS = 200;
  private static final int MOST_TABLE_ROWS = 500;

  private final Results results;
  private final Summary summary;
  private final ArmCharts armCharts;
  private final HtmlGrid grid;
  private final HtmlTranscripts transcripts;

  HtmlReport(Results results) {
    this(results, HtmlGrid.MOST_TRIALS, HtmlTranscripts.MOST_CHARACTERS);
  }

  HtmlReport(Results results, int mostTrials, int mostCharacters) {
    this.results = results;
    summary = results.shown();
    armCharts = new ArmCharts(HtmlOverview.featured(summary));
    grid = new HtmlGrid(results, mostTrials);
    transcripts = new HtmlTranscripts(summary.arms().size(), mostCharacters);
  }

  void add(Trial trial, int cause) {
    armCharts.add(trial);
    if (grid.holds(trial)) {
      grid.add(trial, cause, transcripts.offer(trial));
    }
  }

  void write(Path file, TrialSurvey survey) {
    Map<String, Object> model = new HashMap<>();
    overview(model);
    model.put("findings", survey.diagnosis().findings().stream().map(this::finding).toList());
    model.put("causes", HtmlSections.causes(survey.causes(), summary));
    model.put("tags", HtmlSections.tags(survey.byTag(), summary));
    model.put("tagCaveat", survey.byTag().caveat());
    model.put("armNames", summary.arms().stream().map(ArmSummary::name).toList());
    model.put(
        "omissions",
        Stream.of(grid.omission(), transcripts.omission())
            .filter(text -> !text.isEmpty())
            .toList());
    model.put(
        "tables",
        SummaryTables.of(summary).stream().map(table -> table.cut(MOST_TABLE_ROWS)).toList());
    model.put("settings", HtmlSections.settings(results.runs()));
    Trend trend = Trend.of(results).orElse(null);
    model.put("trend", trend == null ? List.of() : List.of(trend.table()));
    model.put(
        "data",
        HtmlJson.safe(
            Json.write(Map.of("charts", charts(trend), "arms", arms(), "pairs", pairs()))));
    model.put("grid", HtmlJson.of(grid::write));
    model.put("transcripts", transcripts.json());
    HtmlPage.write(
        file,
        "report",
        results.runs().stream().map(StoredRun::name).collect(joining(", ")),
        model,
        List.of(UPLOT + "dist/uPlot.min.css", "report.css"),
        scripts());
  }

  private void overview(Map<String, Object> model) {
    List<Headline> headlines = results.headlines();
    model.put("headline", headlines.size() == 1 ? headlines : List.of());
    model.put("headlines", headlines.size() == 1 ? List.of() : headlines);
    model.put("runCount", Figures.count(results.runs().size(), "run"));
    model.put("scope", scope());
    model.put("cards", HtmlOverview.cards(summary));
    model.put("differences", HtmlOverview.differences(summary));
    model.put("overviewOmission", HtmlOverview.omission(summary));
    model.put("notes", SummaryNotes.of(summary));
    model.put(
        "gate",
        results.gate().stream()
            .map(
                gate ->
                    Map.of(
                        "nextStep", gate.nextStep(),
                        "broken", GateTables.broken(gate, MOST_GATE_TASKS),
                        "changes", GateTables.of(gate, MOST_GATE_TASKS)))
            .toList());
  }

  private String scope() {
    var parts = new StringJoiner(" · ");
    Manifest manifest = results.runs().get(0).manifest();
    GateReport gate = results.gate().orElse(null);
    if (results.runs().size() == 1) {
      parts.add(
          Figures.count(
              summary.arms().stream().mapToInt(ArmSummary::tasks).max().orElse(0), "task"));
    }
    if (results.runs().size() == 1 && gate == null && !CountsOnly.applies(summary)) {
      parts.add(
          Figures.count(
              summary.arms().stream().mapToInt(ArmSummary::epochs).max().orElse(0), "epoch"));
    }
    parts.add(
        gate == null
            ? Figures.count(
                summary.arms().stream().mapToLong(ArmSummary::trials).sum(), "scored trial")
            : Figures.count(gate.candidateTrials(), "candidate trial"));
    parts.add(Figures.count(summary.spent().total().calls(), "call"));
    parts.add("cost " + Figures.totalCost(summary.spent()));
    if (results.runs().size() == 1 && manifest != null) {
      parts.add(Figures.moment(manifest.startedAt()));
    }
    return parts.toString();
  }

  private Map<String, Object> finding(Finding finding) {
    return Map.of(
        "finding",
        finding,
        "links",
        finding.examples().stream()
            .map(trial -> Map.of("id", trial.id().toString(), "transcript", transcripts.add(trial)))
            .toList());
  }

  private List<Chart> charts(@Nullable Trend trend) {
    List<Chart> charts = new ArrayList<>();
    results.gate().ifPresent(gate -> charts.add(GateChart.of(gate.evidence())));
    if (trend != null) {
      charts.add(trend.chart());
    }
    charts.addAll(armCharts.charts());
    return charts;
  }

  private List<Map<String, Object>> arms() {
    return summary.arms().stream()
        .map(arm -> Map.<String, Object>of("name", arm.name(), "epochs", arm.epochs()))
        .toList();
  }

  /** What "gained" and "lost" can mean: a pair of arms, or the tasks that a gate names. */
  private List<Map<String, Object>> pairs() {
    List<Map<String, Object>> pairs = new ArrayList<>();
    for (Comparison c : summary.comparisons()) {
      String name = c.arm() + " against " + c.against();
      pairs.add(0, Map.of("name", name, "arm", c.arm(), "against", c.against()));
    }
    results
        .gate()
        .ifPresent(
            gate ->
                pairs.add(
                    Map.of(
                        "name", "candidate against baseline",
                        "gained", gate.gained().stream().map(GateReport.TaskChange::task).toList(),
                        "lost", gate.lost().stream().map(GateReport.TaskChange::task).toList())));
    return pairs;
  }

  private static List<String> scripts() {
    return List.of(
        "/*! uPlot\n"
            + HtmlPage.resource(UPLOT + "LICENSE")
            + "*/\n"
            + HtmlPage.resource(UPLOT + "dist/uPlot.iife.min.js"),
        Stream.of("dom.js", "diff.js", "trial.js", "grid.js", "charts.js")
            .map(HtmlPage::resource)
            .collect(joining("\n", "\"use strict\";\n", "")));
  }
}
