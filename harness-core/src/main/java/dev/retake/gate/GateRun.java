package dev.retake.gate;

import dev.retake.experiment.Run;
import dev.retake.input.Text;
import dev.retake.journal.Manifest;
import dev.retake.loop.Brake;
import dev.retake.report.Results;
import dev.retake.task.Task;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Plays the candidate's trials that the procedure asks for, and grows the baseline if it can. */
final class GateRun implements TrialSource, AutoCloseable {
  private final Criteria criteria;
  private final GatedArm candidate;
  private final List<Task> tasks;
  private final @Nullable BaselineRecorder recorder;
  private final TrialResults trials = new TrialResults();
  private final Run run;
  private final Baseline start;

  GateRun(
      GateOptions options,
      GatedArm candidate,
      Baseline start,
      @Nullable BaselineRecorder recorder,
      Path out) {
    this.candidate = candidate;
    this.start = start;
    this.recorder = recorder;
    criteria = options.criteria();
    tasks = candidate.tasks();
    Map<String, String> purpose = new HashMap<>(criteria.fixed());
    purpose.put("baseline", start.recordedAt());
    run = candidate.open(out, criteria.mostTrialsOfATask(tasks.size()), purpose, trials);
  }

  ProcedureResult decide() {
    var mustPass = new BitSet();
    IntStream.range(0, tasks.size())
        .filter(task -> tasks.get(task).mustPass())
        .forEach(mustPass::set);
    return Procedure.decide(criteria, tasks.size(), mustPass, this);
  }

  @Override
  public Optional<BitSet> candidate(BitSet wanted, int epoch) {
    run.play(chosen(wanted), List.of(candidate.arm()), epoch, epoch);
    var solved = new BitSet();
    for (int task : wanted.stream().toArray()) {
      TrialResults.Result result = trials.of(tasks.get(task)).get(epoch);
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
        chosen(wanted).stream().filter(task -> baseline().of(task).size() < results).toList();
    if (lacking.isEmpty()) {
      return true;
    }
    if (recorder == null || !recorder.reach(lacking, results)) {
      return false;
    }
    recorder.save(start.epochs());
    return true;
  }

  @Override
  public boolean baselineSolved(int task, int index) {
    return baseline().of(tasks.get(task)).solved(index);
  }

  private List<Task> chosen(BitSet positions) {
    return positions.stream().mapToObj(tasks::get).toList();
  }

  TrialResults trials() {
    return trials;
  }

  Baseline baseline() {
    return recorder == null ? start : recorder.baseline();
  }

  /** Null for a stored baseline, which can't grow. */
  @Nullable BaselineRecorder recorder() {
    return recorder;
  }

  Brake brake() {
    return run.brake();
  }

  Results results() {
    return run.results();
  }

  /** The same each time that this run is resumed, and different for any other. */
  String identity() {
    String startedAt = Manifest.read(run.folder()).orElseThrow().startedAt();
    return Text.digest(startedAt + candidate.description().settings());
  }

  @Override
  public void close() {
    run.close();
  }
}
