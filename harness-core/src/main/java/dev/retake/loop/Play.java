package dev.retake.loop;

import dev.retake.check.Check;
import dev.retake.check.CheckResult;
import dev.retake.task.Task;
import dev.retake.task.TrialId;
import dev.retake.trial.Call;
import dev.retake.trial.Gap;
import dev.retake.trial.Round;
import dev.retake.trial.Stop;
import dev.retake.trial.Submission;
import dev.retake.trial.Trial;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * One trial in progress. Every method may be called again after a takeover, and repeats nothing.
 */
final class Play {
  private final Task task;
  private final TrialId id;
  private final Player player;
  private final Rules rules;
  private final Caller caller;
  private final Store store;
  private final TrialFolder folder;
  private final String traceId;
  private final List<Round> lines;
  private List<Round> rounds;
  private Draft draft;

  Play(Task task, TrialId id, Player player, Rules rules, Caller caller, Store store) {
    this.task = task;
    this.id = id;
    this.player = player;
    this.rules = rules;
    this.caller = caller;
    this.store = store;
    lines = new ArrayList<>(store.lines(id));
    rounds = lines.isEmpty() ? List.of() : new Trial(lines).rounds();
    folder = new TrialFolder(task, () -> store.folder(id), !lines.isEmpty());
    traceId = lines.isEmpty() ? newTraceId() : lines.get(0).trace().traceId();
    draft = new Draft(rounds.size() + 1);
    if (!lines.isEmpty() && lastLine().gap() != null) {
      draft.take(lastLine());
    }
  }

  private static String newTraceId() {
    Random random = ThreadLocalRandom.current();
    return HexFormat.of().toHexDigits(random.nextLong())
        + HexFormat.of().toHexDigits(random.nextLong());
  }

  TrialId id() {
    return id;
  }

  Player player() {
    return player;
  }

  Task task() {
    return task;
  }

  /** The finished rounds. */
  List<Round> rounds() {
    return rounds;
  }

  Draft draft() {
    return draft;
  }

  TrialFolder folder() {
    return folder;
  }

  boolean needsFirstAnswer() {
    return draft.number == 1 && draft.result == null;
  }

  boolean canFollow(Play leader) {
    return draft.number == 1
        && leader.draft.number == 1
        && (needsFirstAnswer() || !leader.needsFirstAnswer());
  }

  void answerAndCheck(Worker worker) {
    new Steps(this, rules, caller, worker).answerAndCheck();
  }

  /** Stores what the round has paid for so far, in case the process is killed. */
  void checkpoint() {
    if (draft.gap == null && draft.worthKeeping()) {
      draft.gap = Gap.byStop("the run was killed");
      Round unfinished = snapshot();
      draft.gap = null;
      store.checkpoint(unfinished, lines.size());
    }
  }

  /** Takes the leader's first round for its own. */
  void follow(Play leader) {
    if (!draft.open()) {
      return;
    }
    if (leader.draft.result == null) {
      draft.take(leader.snapshot());
      draft.gap = leader.draft.gap;
      return;
    }
    List<Call> paid = new ArrayList<>();
    leader.lines.forEach(line -> paid.addAll(line.calls()));
    paid.addAll(leader.draft.calls);
    adopt(leader.snapshot().withCalls(paid));
    draft.timedOut = leader.draft.timedOut;
    folder.copy(leader.folder);
  }

  void adopt(Round first) {
    draft.take(first);
    first.calls().forEach(call -> draft.calls.add(call.asShared()));
  }

  /** Submits the best answer if the trial stops here. A twin has submitted the same one already. */
  boolean submitIfStopping(Worker worker, @Nullable Play twin) {
    if (draft.result == null) {
      return false;
    }
    if (draft.submission != null || draft.gap != null) {
      return true;
    }
    List<Round> all = new ArrayList<>(rounds);
    all.add(snapshot());
    Optional<Stop> stop = StopRule.after(all, player, rules.limits(), draft.timedOut);
    if (stop.isEmpty()) {
      return false;
    }
    // A folder only holds the latest answer's work.
    Round best = folder.used() ? all.get(all.size() - 1) : Trial.best(all);
    Check finalCheck = rules.finalCheck();
    if (finalCheck == null) {
      draft.submission = new Submission(stop.get(), best.number(), best.passed(), null);
      return true;
    }
    CheckResult scored =
        twin == null
            ? new Steps(this, rules, caller, worker).score(finalCheck, best)
            : takeScore(twin.draft);
    if (scored != null) {
      draft.submission = new Submission(stop.get(), best.number(), scored.passed(), scored);
    }
    return true;
  }

  private @Nullable CheckResult takeScore(Draft twin) {
    twin.finalCalls.forEach(call -> draft.finalCalls.add(call.asShared()));
    draft.gap = twin.gap;
    return twin.submission == null ? null : twin.submission.finalResult();
  }

  /** Whether the run stopped before this round did anything, so that there is nothing to store. */
  boolean neverBegun() {
    return lines.isEmpty()
        && draft.gap != null
        && !draft.gap.error()
        && draft.calls.isEmpty()
        && draft.result == null;
  }

  Round endRound() {
    Round round = snapshot();
    lines.add(round);
    rounds = new Trial(lines).rounds();
    draft = new Draft(rounds.size() + 1);
    return round;
  }

  boolean over() {
    return lastLine().gap() != null || lastLine().submission() != null;
  }

  Trial close() {
    if (lastLine().submission() != null) {
      folder.delete();
    }
    return new Trial(lines);
  }

  private Round snapshot() {
    return draft.toRound(id, traceId, rules.prompts().version(), task.tags());
  }

  private Round lastLine() {
    return lines.get(lines.size() - 1);
  }
}
