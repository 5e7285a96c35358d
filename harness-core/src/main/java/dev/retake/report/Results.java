package dev.retake.report;

import dev.retake.journal.StoredRun;
import dev.retake.stats.Summary;
import dev.retake.stats.Tally;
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

  /** Reads runs' folders, journals or outcome files. */
  public static Results read(Path... sources) {
    return read(List.of(sources), 0);
  }

  /** Reads them as if no trial had been allowed more than so many rounds; 0 is no cap. */
  public static Results read(List<Path> sources, int rounds) {
    var combined = new Combined(sources.stream().map(StoredRun::read).toList(), rounds);
    var tally = new Tally(combined.plan());
    combined.forEachTrial(tally::add);
    Summary summary = tally.summary();
    GateReport gate =
        sources.size() == 1 && rounds == 0
            ? StoredGate.read(combined.runs().get(0), summary).orElse(null)
            : null;
    return new Results(combined.runs(), combined::forEachTrial, summary, gate);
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
    return gate == null ? Conclusion.of(shown()) : gate.sentence();
  }

  /** Writes summary.json alone. */
  public void writeSummary(Path folder) {
    SummaryJson.write(this, folder);
  }

  /** Writes summary.json and every report. */
  public void writeReports(Path folder) {
    writeSummary(folder);
  }

  /** The table for a console, closed by the conclusion. */
  @Override
  public String toString() {
    return ConsoleReport.of(this);
  }
}
