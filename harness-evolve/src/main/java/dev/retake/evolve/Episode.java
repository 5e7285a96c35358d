package dev.retake.evolve;

import static java.util.Objects.requireNonNullElse;

import dev.retake.agent.Reflection;
import dev.retake.check.CheckResult;
import dev.retake.cost.Spend;
import dev.retake.cost.Tokens;
import dev.retake.evolve.internal.ledger.Insight;
import dev.retake.evolve.internal.ledger.Observation;
import dev.retake.evolve.internal.ledger.RequestKey;
import dev.retake.evolve.internal.text.Bullets;
import dev.retake.evolve.internal.text.TaskText;
import dev.retake.evolve.internal.text.Words;
import dev.retake.input.BadInputException;
import dev.retake.input.Text;
import dev.retake.task.Task;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What happened on one request, told in order, to be entered in the ledger. Not thread-safe.
 *
 * <pre>{@code
 * harness.observe(
 *     Episode.of(request).route("production", "my-model")
 *         .round(failed).reflection(reflection).round(CheckResult.pass()));
 * }</pre>
 */
public final class Episode {
  private static final int LONGEST_CAUSE = 200;
  private static final int LONGEST_FIX = 400;

  /** A reflection that came after so many rounds. */
  private record Reflected(Reflection reflection, @Nullable String by, int after) {}

  private final Task task;
  private final List<CheckResult> rounds = new ArrayList<>();
  private final List<Reflected> reflections = new ArrayList<>();
  private final List<String> delegations = new ArrayList<>();
  private String identity = UUID.randomUUID().toString();
  private String taskClass;
  private String arm = "production";
  private String model = "unknown";
  private @Nullable Boolean finalCheck;
  private Spend spent = new Spend(0, null, null);

  private Episode(Task task) {
    this.task = task;
    taskClass = String.join(",", task.tags());
  }

  public static Episode of(String request) {
    return of(Task.of("request", request));
  }

  /** With the task's answer and tests, which are then kept out of lessons too. */
  public static Episode of(Task task) {
    return new Episode(task);
  }

  /** By default, the task's tags. */
  public Episode taskClass(String name) {
    taskClass = name;
    return this;
  }

  public Episode route(String arm, String model) {
    this.arm = arm;
    this.model = model;
    return this;
  }

  /** The next round's result. Its feedback is not kept, as it may quote the request. */
  public Episode round(CheckResult result) {
    rounds.add(result);
    return this;
  }

  /** The route's model's reflection on the round just told. */
  public Episode reflection(Reflection reflection) {
    reflections.add(new Reflected(reflection, null, rounds.size()));
    return this;
  }

  /** Another model's reflection on the round just told. */
  public Episode reflection(Reflection reflection, String by) {
    reflections.add(new Reflected(reflection, by, rounds.size()));
    return this;
  }

  public Episode finalCheck(boolean passed) {
    finalCheck = passed;
    return this;
  }

  public Episode delegatedTo(String subAgent) {
    delegations.add(subAgent);
    return this;
  }

  public Episode spent(Spend total) {
    spent = total;
    return this;
  }

  Task task() {
    return task;
  }

  Episode identifiedBy(String text) {
    identity = text;
    return this;
  }

  Observation seal(RequestKey key, Instant at, String gate) {
    if (rounds.isEmpty()) {
      throw new BadInputException(
          "An episode needs at least one round. Add its result with round(...).");
    }
    Tokens tokens = spent.tokens();
    return new Observation(
        Text.digest(identity),
        at.toEpochMilli(),
        key.digest(task.input()),
        taskClass,
        arm,
        model,
        rounds.stream().map(CheckResult::score).toList(),
        rounds.stream().map(CheckResult::passed).toList(),
        finalCheck,
        gate,
        delegations,
        spent.calls(),
        tokens == null ? null : tokens.total(),
        spent.costUsd(),
        finalCheck != null ? finalCheck : rounds.stream().anyMatch(CheckResult::passed),
        insights());
  }

  private List<Insight> insights() {
    if (reflections.isEmpty()) {
      return List.of();
    }
    TaskText text = TaskText.of(task);
    List<Insight> insights = new ArrayList<>();
    for (Reflected each : reflections) {
      // After its first sentence, a root cause turns to the particulars of the task.
      String cause =
          general(
              Words.sentences(each.reflection.rootCause()).stream().limit(1), text, LONGEST_CAUSE);
      String fix =
          general(Words.sentences(each.reflection.concreteFix()).stream(), text, LONGEST_FIX);
      if (!fix.isEmpty()) {
        insights.add(
            new Insight(cause, fix, requireNonNullElse(each.by, model), effect(each.after)));
      }
    }
    return insights;
  }

  /** As many of the sentences as fit and copy nothing. */
  private static String general(Stream<String> sentences, TaskText task, int longest) {
    String kept = "";
    for (String sentence : sentences.toList()) {
      String longer = Bullets.safe(kept + " " + sentence);
      kept = longer.length() > longest || task.isCopiedIn(longer) ? kept : longer;
    }
    return kept;
  }

  private Insight.Effect effect(int after) {
    if (after == 0 || after == rounds.size()) {
      return Insight.Effect.NONE;
    }
    CheckResult before = rounds.get(after - 1);
    CheckResult next = rounds.get(after);
    int change =
        Comparator.comparing(CheckResult::passed)
            .thenComparingDouble(CheckResult::score)
            .compare(next, before);
    return change > 0
        ? Insight.Effect.HELPED
        : change < 0 ? Insight.Effect.HARMED : Insight.Effect.NONE;
  }
}
