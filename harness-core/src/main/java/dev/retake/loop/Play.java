package dev.retake.loop;

import static java.util.Objects.requireNonNullElse;

import dev.retake.agent.Answer;
import dev.retake.agent.History;
import dev.retake.agent.Reflector;
import dev.retake.agent.Request;
import dev.retake.agent.Role;
import dev.retake.check.Attempt;
import dev.retake.check.Check;
import dev.retake.check.CheckResult;
import dev.retake.cost.Usage;
import dev.retake.task.Task;
import dev.retake.task.TrialId;
import dev.retake.trial.Call;
import dev.retake.trial.Gap;
import dev.retake.trial.Prompts;
import dev.retake.trial.Round;
import dev.retake.trial.Stop;
import dev.retake.trial.Strategy;
import dev.retake.trial.Submission;
import dev.retake.trial.Trial;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * One trial in progress. Every method may be called again after a takeover, and repeats nothing.
 */
final class Play {
  // Work that took less than this, and no tokens, is cheaper to repeat than to checkpoint.
  private static final long WORTH_KEEPING_NANOS = 1_000_000;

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

  boolean needsFirstAnswer() {
    return draft.number == 1 && draft.result == null;
  }

  boolean canFollow(Play leader) {
    return draft.number == 1
        && leader.draft.number == 1
        && (needsFirstAnswer() || !leader.needsFirstAnswer());
  }

  void answerAndCheck(Worker worker) {
    Reflector reflector = player.reflector();
    if (draft.open() && draft.answer == null && reflector != null && Memory.canReflect(rounds)) {
      reflect(worker, reflector);
    }
    if (draft.open() && draft.answer == null) {
      answer(worker);
    }
    Answer answer = draft.answer;
    if (draft.open() && answer != null) {
      check(worker, answer);
    }
  }

  private void reflect(Worker worker, Reflector reflector) {
    if (draft.reflection != null || draft.reflectionProblem != null) {
      return;
    }
    History history = Memory.forReflector(rounds);
    String prompt = Prompts.fill(rules.prompts().reflection(), task.input(), history);
    try {
      draft.reflection =
          call(
              worker,
              Role.REFLECTOR,
              true,
              prompt,
              draft.calls,
              step ->
                  reflector.reflect(new Request(step, "", task.input(), prompt, history, null)));
    } catch (OwnFault fault) {
      draft.reflectionProblem = fault.getMessage();
    }
    checkpoint();
  }

  private void answer(Worker worker) {
    Strategy strategy = player.arm().strategy();
    boolean afresh = rounds.isEmpty() || strategy == Strategy.RETRY;
    History history = afresh ? History.NONE : Memory.forAgent(rounds, draft.reflection);
    String prompt =
        afresh ? task.input() : Prompts.fill(rules.prompts().followUp(), task.input(), history);
    if (afresh) {
      folder.delete();
    }

    Draft current = draft;
    try {
      current.answer =
          call(
              worker,
              Role.AGENT,
              true,
              prompt,
              current.calls,
              step -> {
                Request request =
                    player
                        .arm()
                        .shape(
                            new Request(
                                step, player.instructions(), task.input(), prompt, history, null));
                current.prompt = request.prompt();
                return player.agent().answer(request);
              });
    } catch (OwnFault fault) {
      current.thrown = fault.getMessage();
      current.result = CheckResult.fail("The agent threw " + fault.getMessage());
    }
    checkpoint();
  }

  private void check(Worker worker, Answer answer) {
    if (answer.ending() != Answer.Ending.COMPLETE) {
      draft.result =
          CheckResult.fail(
              answer.ending() == Answer.Ending.REFUSED
                  ? "The model refused to answer."
                  : "The answer was truncated at the output limit. Give a shorter one.");
      return;
    }
    CheckResult result = judge(worker, rules.check(), draft.prompt, answer, draft.calls);
    draft.result = result == null ? null : AnswerKey.mask(result, task, answer.text(), rules);
  }

  private @Nullable CheckResult judge(
      Worker worker, Check check, @Nullable String prompt, Answer answer, List<Call> calls) {
    List<String> given = List.of(player.instructions(), requireNonNullElse(prompt, ""));
    try {
      return call(
          worker,
          Role.JUDGE,
          caller.isPaid(check),
          answer.text(),
          calls,
          step -> {
            try {
              return check.check(new Attempt(task, answer.text(), answer.toolCalls(), step, given));
            } catch (AssertionError failure) {
              return CheckResult.fail(
                  requireNonNullElse(failure.getMessage(), "An assertion failed.").strip());
            }
          });
    } catch (OwnFault fault) {
      draft.gap = new Gap(true, "The check threw " + fault.getMessage());
      return null;
    }
  }

  private <T> @Nullable T call(
      Worker worker, Role role, boolean paid, String prompt, List<Call> calls, Caller.Work<T> work)
      throws OwnFault {
    var order =
        new Order(id, role, paid, prompt.length(), folder::get, nanosLeft(role), draft, calls);
    return caller.call(worker, order, work);
  }

  private long nanosLeft(Role role) {
    long limit = (long) (rules.limits().budget().seconds() * 1e9);
    if (limit == 0) {
      return Worker.FOREVER;
    }
    // A check's time isn't the agent's. Its deadline only keeps a broken one from hanging the run.
    return role == Role.JUDGE
        ? Math.max(limit, TimeUnit.MINUTES.toNanos(30))
        : limit - draft.latencyNanos - TimeUnit.MILLISECONDS.toNanos(StopRule.latencyMs(rounds));
  }

  private void checkpoint() {
    if (draft.gap != null) {
      return;
    }
    boolean worthKeeping = draft.latencyNanos >= WORTH_KEEPING_NANOS;
    for (Call call : draft.calls) {
      worthKeeping |= !call.usage().equals(Usage.UNKNOWN) && !call.usage().equals(Usage.FREE);
    }
    if (worthKeeping) {
      draft.gap = new Gap(false, "the run was killed");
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
    Round best = folder.used() ? all.get(all.size() - 1) : StopRule.best(all);
    Check finalCheck = rules.finalCheck();
    if (finalCheck == null) {
      draft.submission = new Submission(stop.get(), best.number(), best.passed(), null);
      return true;
    }
    CheckResult scored = twin == null ? score(worker, finalCheck, best) : takeScore(twin.draft);
    if (scored != null) {
      draft.submission = new Submission(stop.get(), best.number(), scored.passed(), scored);
    }
    return true;
  }

  private @Nullable CheckResult score(Worker worker, Check finalCheck, Round best) {
    Answer answer = best.number() == draft.number ? draft.answer : best.exchange().answer();
    if (answer == null || answer.ending() != Answer.Ending.COMPLETE) {
      return CheckResult.fail("There was no whole answer to submit.");
    }
    if (caller.isPaid(rules.check())) {
      checkpoint();
    }
    return judge(worker, finalCheck, best.exchange().prompt(), answer, draft.finalCalls);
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
