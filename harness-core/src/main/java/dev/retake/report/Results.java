package dev.retake.report;

import static java.util.stream.Collectors.joining;

import dev.retake.journal.Shards;
import dev.retake.journal.StoredRun;
import dev.retake.report.diagnosis.Finding;
import dev.retake.stats.Summary;
import dev.retake.task.TrialId;
import dev.retake.trial.Trial;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What one run or several came to: the figures, and the trials behind them. */
public final class Results {
  private final List<StoredRun> runs;
  private final Consumer<Consumer<Trial>> trials;
  private final Summary summary;
  private final @Nullable GateReport gate;

  private Results(
      List<StoredRun> runs,
      Consumer<Consumer<Trial>> trials,
      Summary summary,
      @Nullable GateReport gate) {
    this.runs = runs;
    this.trials = trials;
    this.summary = summary;
    this.gate = gate;
  }

  /** For a run whose figures were counted as it went. */
  public static Results of(StoredRun run, Summary summary) {
    return new Results(List.of(run), run::forEachTrial, summary, null);
  }

  /** Reads runs' folders, journals, outcome files or Inspect AI logs. */
  public static Results read(Path... sources) {
    return read(List.of(sources), 0);
  }

  /** Reads them as if no trial had been allowed more than so many rounds; 0 is no cap. */
  public static Results read(List<Path> sources, int rounds) {
    List<StoredRun> runs =
        Shards.merge(
            sources.stream().flatMap(source -> StoredRun.readAll(source).stream()).toList());
    var combined = new CombinedRuns(runs, rounds);
    Summary summary = combined.summary();
    GateReport gate =
        runs.size() == 1 && rounds == 0 ? StoredGate.read(runs.get(0), summary).orElse(null) : null;
    return new Results(runs, combined::forEachTrial, summary, gate);
  }

  /**
   * These results as a gate judged them. The verdict becomes the conclusion, the reports show
   * counts in place of rates, and the run's folder keeps the verdict for later reports.
   */
  public Results withGate(GateReport verdict) {
    if (runs.size() == 1 && runs.get(0).manifest() != null) {
      StoredGate.write(runs.get(0), summary, verdict);
    }
    return new Results(runs, trials, summary, verdict);
  }

  public Optional<GateReport> gate() {
    return Optional.ofNullable(gate);
  }

  /**
   * As {@link Summary#complete}; but a gate plans no set number of trials, so it must say so too.
   */
  public boolean complete() {
    return summary.complete() && (gate == null || gate.complete());
  }

  /** The figures that a report may show. */
  Summary shown() {
    return CountsOnly.of(summary, arm -> gate != null || arm.plan().trials() == 0);
  }

  public Summary summary() {
    return summary;
  }

  public List<StoredRun> runs() {
    return runs;
  }

  /** Reads the trials again from their source, one at a time. */
  public void forEachTrial(Consumer<Trial> action) {
    trials.accept(action);
  }

  public List<Trial> trials(Predicate<Trial> wanted) {
    List<Trial> found = new ArrayList<>();
    forEachTrial(
        trial -> {
          if (wanted.test(trial)) {
            found.add(trial);
          }
        });
    return found;
  }

  public Trial trial(String task, String arm, int epoch) {
    var id = new TrialId(task, arm, epoch);
    return trials(trial -> trial.id().equals(id)).stream()
        .findFirst()
        .orElseThrow(() -> new NoSuchElementException("There is no trial " + id + "."));
  }

  /**
   * One plain sentence a run: reflection helps, it hurts, or the run can't tell. For a gate, its
   * verdict.
   */
  public String conclusion() {
    return headlines().stream().map(Headline::toString).collect(joining("\n"));
  }

  List<Headline> headlines() {
    return gate == null ? Conclusion.of(shown()) : List.of(Headline.of(gate));
  }

  /** Why reflection didn't pay, and what else deserves a look. Reads the trials again. */
  public List<Finding> diagnosis() {
    return survey().diagnosis().findings();
  }

  /** The text of report.md, which fits a GitHub comment. Reads the trials again. */
  public String markdown() {
    return MarkdownReport.of(this, survey());
  }

  private TrialSurvey survey() {
    var survey = new TrialSurvey(shown());
    forEachTrial(survey::add);
    return survey;
  }

  /** Writes summary.json alone. */
  public void writeSummary(Path folder) {
    SummaryJson.write(this, folder);
  }

  /** Writes summary.json, report.html, report.md and trials.csv. */
  public void writeReports(Path folder) {
    writeSummary(folder);
    TrialReports.write(this, new HtmlReport(this), folder);
  }

  /** The table for a console, closed by the conclusion. */
  @Override
  public String toString() {
    return ConsoleReport.of(this);
  }
}
