package dev.retake.stats;

import dev.retake.input.Text;
import dev.retake.trial.Call;
import dev.retake.trial.PlannedArm;
import dev.retake.trial.Round;
import dev.retake.trial.Stop;
import dev.retake.trial.Submission;
import dev.retake.trial.Trial;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Counts one arm's scored trials, in two bits a trial. Tasks are known by their number. */
final class ArmTally {
  // Long enough for a provider's own words and the advice after them.
  private static final int LONGEST_ERROR = 600;

  private static final class Epoch {
    final BitSet scored = new BitSet();
    final BitSet solved = new BitSet();
    long rounds;
  }

  private final PlannedArm plan;
  // Sparse, since a gate numbers its reruns and baselines in the thousands.
  private final Map<Integer, Epoch> epochs = new TreeMap<>();
  private final List<Long> passedIn = new ArrayList<>();
  private final Map<Stop, Long> stops = new EnumMap<>(Stop.class);
  private final Map<String, Long> threw = new TreeMap<>();
  private Bill bill = Bill.NONE;
  private long repaired;
  private long failedWithNext;
  private long failedLast;
  private long recovered;
  private long unusableReflections;
  private long latencyMs;

  ArmTally(PlannedArm plan) {
    this.plan = plan;
  }

  PlannedArm plan() {
    return plan;
  }

  boolean scored(int task, int epoch) {
    Epoch found = epochs.get(epoch);
    return found != null && found.scored.get(task);
  }

  void add(int task, Trial trial, Submission end) {

    List<Round> rounds = trial.rounds();
    Epoch epoch = epochs.computeIfAbsent(trial.id().epoch(), number -> new Epoch());
    epoch.scored.set(task);
    epoch.solved.set(task, end.solved());
    epoch.rounds += rounds.size();
    stops.merge(end.stop(), 1L, Long::sum);
    countRounds(rounds.size(), trial.last().passed(), end.solved());
    String thrown = null;
    for (Round round : rounds) {
      for (Call call : round.calls()) {
        bill = bill.plus(call);
      }
      latencyMs += round.trace().latencyMs();
      unusableReflections += round.exchange().reflectionProblem() == null ? 0 : 1;
      thrown = thrown == null ? round.exchange().thrown() : thrown;
    }
    if (thrown != null) {
      threw.merge(thrown.replaceFirst("(?s):.*", ""), 1L, Long::sum);
    }
  }

  private void countRounds(int rounds, boolean passed, boolean solved) {
    while (passedIn.size() < rounds) {
      passedIn.add(0L);
    }
    failedWithNext += rounds - 1;
    if (passed) {
      passedIn.set(rounds - 1, passedIn.get(rounds - 1) + 1);
      repaired += rounds > 1 ? 1 : 0;
      recovered += rounds > 1 && solved ? 1 : 0;
    } else {
      failedLast++;
    }
  }

  /** The tasks with any scored trial. */
  BitSet seen() {
    var tasks = new BitSet();
    epochs.values().forEach(epoch -> tasks.or(epoch.scored));
    return tasks;
  }

  /** Pairs the tasks that both arms scored in every epoch that they have in common. */
  Paired against(ArmTally other) {
    List<Integer> common = epochs.keySet().stream().filter(other.epochs::containsKey).toList();
    List<Epoch> mine = common.stream().map(epochs::get).toList();
    List<Epoch> theirs = common.stream().map(other.epochs::get).toList();
    BitSet tasks = common.isEmpty() ? new BitSet() : seen();
    Stream.concat(mine.stream(), theirs.stream()).forEach(epoch -> tasks.and(epoch.scored));
    return new Paired(
        tasks.stream()
            .map(task -> count(task, mine, e -> e.solved) - count(task, theirs, e -> e.solved))
            .toArray(),
        common.size());
  }

  private static int count(int task, Collection<Epoch> among, Function<Epoch, BitSet> bits) {
    int count = 0;
    for (Epoch epoch : among) {
      count += bits.apply(epoch).get(task) ? 1 : 0;
    }
    return count;
  }

  ArmSummary summary(List<Trial> unfinished) {
    var passes =
        new Passes(
            seen().stream().map(task -> count(task, epochs.values(), e -> e.solved)).toArray(),
            seen().stream().map(task -> count(task, epochs.values(), e -> e.scored)).toArray());
    long trials = sum(epoch -> epoch.scored.cardinality());
    Map<String, Long> errors = new TreeMap<>();
    Bill whole = bill;
    for (Trial trial : unfinished) {
      trial
          .error()
          .ifPresent(reason -> errors.merge(Text.head(reason, LONGEST_ERROR), 1L, Long::sum));
      for (Call call : trial.calls()) {
        whole = whole.plus(call);
      }
    }
    long notScored = Math.max(unfinished.size(), plan.trials() - trials);
    return new ArmSummary(
        plan,
        passes.tasks(),
        epochs.size(),
        trials,
        sum(epoch -> epoch.solved.cardinality()),
        notScored - errors.values().stream().mapToLong(Long::longValue).sum(),
        trials == 0 ? null : passes.successRate(),
        new RoundCounts(
            trials,
            sum(epoch -> epoch.rounds),
            List.copyOf(passedIn),
            repaired,
            failedWithNext,
            failedLast,
            recovered),
        whole,
        bill.total(),
        latencyMs,
        passes.passAtK(),
        passes.passPowerK(),
        stability(passes),
        new EnumMap<>(stops),
        new Incidents(errors, new TreeMap<>(threw), unusableReflections));
  }

  private @Nullable Stability stability(Passes passes) {
    OptionalDouble noise = passes.noise();
    return noise.isEmpty()
        ? null
        : new Stability(
            deviation(epoch -> epoch.solved.cardinality()),
            deviation(epoch -> epoch.rounds),
            passes.flakyShare(),
            noise.getAsDouble());
  }

  private double deviation(ToDoubleFunction<Epoch> total) {
    double[] means =
        epochs.values().stream()
            .mapToDouble(epoch -> total.applyAsDouble(epoch) / epoch.scored.cardinality())
            .toArray();
    return Math.sqrt(Moments.variance(means));
  }

  private long sum(ToLongFunction<Epoch> count) {
    return epochs.values().stream().mapToLong(count).sum();
  }
}
