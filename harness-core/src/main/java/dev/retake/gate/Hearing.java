package dev.retake.gate;

import dev.retake.cost.Spend;
import dev.retake.experiment.Run;
import dev.retake.gate.Decision.Ending;
import dev.retake.input.Text;
import dev.retake.journal.Manifest;
import dev.retake.report.Figures;
import dev.retake.report.GateReport;
import dev.retake.report.GateReport.TaskChange;
import dev.retake.report.GateReport.Verdict;
import dev.retake.report.Results;
import dev.retake.stats.Summary;
import dev.retake.task.Task;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One candidate before the gate: plays the trials that the procedure asks for, and sums up. */
final class Hearing implements Outcomes, AutoCloseable {
  private static final double NOTABLE_CHANGE = 0.5;

  private final Options options;
  private final Subject candidate;
  private final List<Task> tasks;
  private final BaselineFolder folder;
  private final @Nullable Recorder recorder;
  private final Played played = new Played();
  private final Run run;
  private Baseline baseline;

  /** Without a recorder, the baseline can't grow. */
  Hearing(
      Options options,
      Subject candidate,
      BaselineFolder folder,
      Baseline baseline,
      @Nullable Recorder recorder,
      Path out) {
    this.options = options;
    this.candidate = candidate;
    this.folder = folder;
    this.baseline = baseline;
    this.recorder = recorder;
    tasks = candidate.tasks();
    Map<String, String> purpose = new HashMap<>(options.criteria().fixed());
    purpose.put("baseline", baseline.recordedAt());
    run = candidate.open(out, options.mostEpochs(tasks), purpose, played);
  }

  /** Empty if all that it came to was an earlier PASS of code that may have changed since. */
  Optional<GateResult> hold() {
    return options.guard().around(run.brake(), this::decide);
  }

  private Optional<GateResult> decide() {
    var mustPass = new BitSet();
    IntStream.range(0, tasks.size())
        .filter(task -> tasks.get(task).mustPass())
        .forEach(mustPass::set);
    Decision decision = Procedure.decide(options.criteria(), tasks.size(), mustPass, this);
    Results results = run.results();
    List<Finding> findings = findings(decision, results.summary());
    boolean repeated = played.count() == played.restoredCount();
    if (repeated && findings.get(0).verdict() == Verdict.PASS && candidate.description().opaque()) {
      return Optional.empty();
    }
    GateResult result = result(decision, findings, results);
    result.writeReports(run.folder());
    return Optional.of(result);
  }

  @Override
  public Optional<BitSet> candidate(BitSet wanted, int epoch) {
    run.play(chosen(wanted), List.of(candidate.arm()), epoch, epoch);
    var solved = new BitSet();
    for (int task : wanted.stream().toArray()) {
      Played.Result result = played.of(tasks.get(task)).get(epoch);
      if (result == null) {
        return Optional.empty();
      }
      solved.set(task, result.solved());
    }
    return Optional.of(solved);
  }

  @Override
  public boolean baselineReaches(BitSet wanted, int results) {
    List<Task> lacking =
        chosen(wanted).stream().filter(task -> baseline.of(task).size() < results).toList();
    if (lacking.isEmpty()) {
      return true;
    }
    if (recorder == null || !recorder.reach(lacking, results)) {
      return false;
    }
    recorder.save(baseline.epochs());
    baseline = recorder.baseline();
    return true;
  }

  @Override
  public boolean baselineSolved(int task, int index) {
    return baseline.of(tasks.get(task)).solved(index);
  }

  private List<Task> chosen(BitSet positions) {
    return positions.stream().mapToObj(tasks::get).toList();
  }

  /** The reasons for the verdict; all have the same one. */
  private List<Finding> findings(Decision decision, Summary summary) {
    if (decision.ending() == Ending.OUT_OF_BASELINE && recorder != null) {
      return List.of(Findings.incomplete("on the baseline, " + recorder.shortfall(), options));
    }
    List<Finding> all =
        new ArrayList<>(
            Findings.of(
                decision,
                options,
                tasks,
                () -> played.shortfall(run),
                options.recordCommand(folder)));
    if (decision.verdict() == Verdict.PASS && !summary.complete()) {
      all.add(Findings.incomplete(played.shortfall(run), options));
    }
    int passes = decision.evidence().size();
    if (passes > 0 && decision.ending() != Ending.INCOMPLETE) {
      List<Effort> efforts = tasks.stream().map(task -> effort(task, passes)).toList();
      options
          .ceilings()
          .forEach(
              (ceiling, ratio) ->
                  ceiling.check(ratio, efforts, baseline.efforts()).ifPresent(all::add));
    }
    Verdict gravest =
        Stream.of(Verdict.BLOCK, Verdict.INCONCLUSIVE)
            .filter(verdict -> all.stream().anyMatch(finding -> finding.verdict() == verdict))
            .findFirst()
            .orElse(Verdict.PASS);
    return all.stream().filter(finding -> finding.verdict() == gravest).toList();
  }

  /** Reruns are left out, since they are drawn from the failures. */
  private Effort effort(Task task, int passes) {
    return played.of(task).entrySet().stream()
        .filter(trial -> trial.getKey() <= passes)
        .map(trial -> trial.getValue().effort())
        .reduce(Effort.NONE, Effort::plus);
  }

  private GateResult result(Decision decision, List<Finding> findings, Results results) {
    List<TaskChange> counts =
        decision.evidence().isEmpty() ? List.of() : tasks.stream().map(this::counts).toList();
    Comparator<TaskChange> byChange = Comparator.comparingDouble(Hearing::change);
    OptionalInt judged = countCandidates(decision);
    Criteria criteria = options.criteria();
    List<String> reasons = findings.stream().map(Finding::reason).toList();
    var report =
        new GateReport(
            findings.get(0).verdict(),
            candidate.arm(),
            String.join(" ", reasons),
            new GateReport.Evidence(
                criteria.passAt(),
                criteria.blockAt(),
                decision.evidence().stream()
                    .map(bets -> new GateReport.Pass(bets.forPass(), bets.forBlock()))
                    .toList()),
            counts.stream()
                .filter(task -> change(task) <= -NOTABLE_CHANGE)
                .sorted(byChange)
                .toList(),
            counts.stream()
                .filter(task -> change(task) >= NOTABLE_CHANGE)
                .sorted(byChange.reversed())
                .toList(),
            Findings.ids(decision.broken(), tasks),
            played.count(),
            findings.get(0).nextStep(),
            findings.stream().noneMatch(Finding::incomplete));
    return new GateResult(
        report,
        "arm \"%s\" on %s, against the baseline of arm \"%s\" from %s"
            .formatted(
                candidate.arm(),
                Figures.count(tasks.size(), "canary task"),
                baseline.arm(),
                baseline.recordedAt().replaceFirst("T.*", "")),
        reasons,
        results.summary().spent().total(),
        recorder == null ? 0 : recorder.trials(),
        recorder == null ? Spend.NONE : recorder.spent(),
        judged.orElse(1),
        notes(judged),
        results.withGate(report));
  }

  /** A run that never finished a pass has had no chance of passing, so it isn't counted. */
  private OptionalInt countCandidates(Decision decision) {
    String startedAt = Manifest.read(run.folder()).orElseThrow().startedAt();
    String name = Text.digest(startedAt + candidate.description().settings());
    return folder.countCandidates(
        candidate.setDigest(), decision.evidence().isEmpty() ? null : name);
  }

  private static double change(TaskChange task) {
    return (double) task.solved() / task.trials()
        - (double) task.baselineSolved() / task.baselineTrials();
  }

  private TaskChange counts(Task task) {
    Collection<Played.Result> trials = played.of(task).values();
    Baseline.Entry entry = baseline.of(task);
    int solved = (int) trials.stream().filter(Played.Result::solved).count();
    return new TaskChange(
        task.id(), solved, trials.size(), entry.solvedOfFirst(entry.size()), entry.size());
  }

  private List<String> notes(OptionalInt judged) {
    List<String> notes = new ArrayList<>();
    int declared = options.criteria().candidates();
    notes.add(
        judged.isEmpty()
            ? "The baseline's folder is read-only, so the candidates judged so far are not counted."
            : "This set has judged %s here so far, with %d declared.%s"
                .formatted(
                    Figures.count(judged.getAsInt(), "candidate"),
                    declared,
                    judged.getAsInt() > declared
                        ? " If they are tries at one change, declare them as candidates."
                        : ""));
    if (played.restoredCount() > 0) {
      notes.add(
          "The folder already held %s.%s"
              .formatted(
                  Figures.count(played.restoredCount(), "trial"),
                  candidate.description().opaque()
                      ? " The agent or a check is code that can't be fingerprinted: if it has"
                          + " changed, use a new folder."
                      : ""));
    }
    if (baseline.depth() > 0 && baseline.solvedNothing()) {
      notes.add("The baseline solved no task, so no candidate can do worse.");
    }
    if (candidate.hasOpaqueCheck()) {
      notes.add(
          "A check is code, such as a test method's body, and can't be fingerprinted. When it"
              + " changes, record the baseline afresh.");
    }
    if (options.development() == null) {
      notes.add("No development set is named, so overlap with one was not checked.");
    }
    return notes;
  }

  @Override
  public void close() {
    run.close();
  }
}
