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
import dev.retake.task.Task;
import dev.retake.trial.Call;
import dev.retake.trial.Gap;
import dev.retake.trial.Prompts;
import dev.retake.trial.Round;
import dev.retake.trial.Strategy;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Buys what a trial's round in progress lacks: its reflection, its answer and its checks. */
final class Steps {
  private static final long SHORTEST_CHECK_DEADLINE_NANOS = TimeUnit.MINUTES.toNanos(30);

  private final Play play;
  private final Task task;
  private final Player player;
  private final List<Round> earlier;
  private final Draft draft;
  private final Rules rules;
  private final Caller caller;
  private final Worker worker;

  Steps(Play play, Rules rules, Caller caller, Worker worker) {
    this.play = play;
    this.rules = rules;
    this.caller = caller;
    this.worker = worker;
    task = play.task();
    player = play.player();
    earlier = play.rounds();
    draft = play.draft();
  }

  void answerAndCheck() {
    Reflector reflector = player.reflector();
    if (reflector != null && draft.needsReflection() && Memory.canReflect(earlier)) {
      reflect(reflector);
      play.checkpoint();
    }
    if (draft.needsAnswer()) {
      answer();
      play.checkpoint();
    }
    Answer answer = draft.answer;
    if (draft.open() && answer != null) {
      draft.result = check(answer);
    }
  }

  /** The final check's result on the submitted round; null if that check met an error. */
  @Nullable CheckResult score(Check finalCheck, Round submitted) {
    // The draft's answer has not been redacted.
    Answer answer =
        submitted.number() == draft.number ? draft.answer : submitted.exchange().answer();
    if (answer == null || answer.ending() != Answer.Ending.COMPLETE) {
      return CheckResult.fail("There was no whole answer to submit.");
    }
    if (caller.isPaid(rules.check())) {
      play.checkpoint();
    }
    return judge(finalCheck, submitted.exchange().prompt(), answer, draft.finalCalls);
  }

  private void reflect(Reflector reflector) {
    History history = Memory.forReflector(earlier);
    String prompt = Prompts.fill(rules.prompts().reflection(), task.input(), history);
    try {
      draft.reflection =
          caller.call(
              worker,
              order(Role.REFLECTOR, true, prompt, draft.calls),
              step ->
                  reflector.reflect(new Request(step, "", task.input(), prompt, history, null)));
    } catch (OwnFault fault) {
      draft.reflectionProblem = fault.getMessage();
    }
  }

  private void answer() {
    boolean afresh = earlier.isEmpty() || player.arm().strategy() == Strategy.RETRY;
    History history = afresh ? History.NONE : Memory.forAgent(earlier, draft.reflection);
    String prompt =
        afresh ? task.input() : Prompts.fill(rules.prompts().followUp(), task.input(), history);
    if (afresh) {
      play.folder().delete();
    }
    try {
      draft.answer =
          caller.call(
              worker,
              order(Role.AGENT, true, prompt, draft.calls),
              step ->
                  ask(
                      new Request(
                          step, player.instructions(), task.input(), prompt, history, null)));
    } catch (OwnFault fault) {
      draft.thrown = fault.getMessage();
      draft.result = CheckResult.fail("The agent threw " + fault.getMessage());
    }
  }

  private Answer ask(Request request) throws Exception {
    Request shaped = player.arm().shape(request);
    draft.prompt = shaped.prompt();
    return player.agent().answer(shaped);
  }

  private @Nullable CheckResult check(Answer answer) {
    return switch (answer.ending()) {
      case REFUSED -> CheckResult.fail("The model refused to answer.");
      case TRUNCATED ->
          CheckResult.fail("The answer was truncated at the output limit. Give a shorter one.");
      case COMPLETE -> {
        CheckResult result = judge(rules.check(), draft.prompt, answer, draft.calls);
        yield result == null ? null : AnswerKey.mask(result, task, answer.text(), rules);
      }
    };
  }

  private @Nullable CheckResult judge(
      Check check, @Nullable String prompt, Answer answer, List<Call> calls) {
    List<String> given = List.of(player.instructions(), requireNonNullElse(prompt, ""));
    try {
      return caller.call(
          worker,
          order(Role.JUDGE, caller.isPaid(check), answer.text(), calls),
          step -> apply(check, new Attempt(task, answer.text(), answer.toolCalls(), step, given)));
    } catch (OwnFault fault) {
      draft.gap = Gap.byError("The check threw " + fault.getMessage());
      return null;
    }
  }

  private static CheckResult apply(Check check, Attempt attempt) throws Exception {
    try {
      return check.check(attempt);
    } catch (AssertionError failure) {
      return CheckResult.fail(
          requireNonNullElse(failure.getMessage(), "An assertion failed.").strip());
    }
  }

  private Order order(Role role, boolean paid, String prompt, List<Call> calls) {
    return new Order(
        play.id(), role, paid, prompt.length(), play.folder()::get, nanosLeft(role), draft, calls);
  }

  private long nanosLeft(Role role) {
    long limit = (long) (rules.limits().budget().seconds() * 1e9);
    if (limit == 0) {
      return Worker.FOREVER;
    }
    // A check's time isn't the agent's. Its deadline only keeps a broken one from hanging the run.
    return role == Role.JUDGE
        ? Math.max(limit, SHORTEST_CHECK_DEADLINE_NANOS)
        : limit - draft.latencyNanos - TimeUnit.MILLISECONDS.toNanos(StopRule.latencyMs(earlier));
  }
}
