package dev.retake.agent;

import static java.util.Objects.requireNonNullElse;

import dev.retake.cost.Usage;
import dev.retake.input.BadInputException;
import dev.retake.input.Fields;
import dev.retake.input.Json;
import dev.retake.input.Names;
import dev.retake.input.Rows;
import dev.retake.input.Source;
import dev.retake.input.Text;
import dev.retake.task.TrialId;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Gives recorded answers, at no cost. A trial stops when its answers run out.
 *
 * <p>A line without an arm or an epoch serves every arm or epoch. Lines that repeat a task without
 * an epoch, as HumanEval's samples do, are its successive epochs. A journal is a valid source.
 */
public final class Replay implements Agent, Described {
  private static final String ANY_ARM = "";
  private static final int ANY_EPOCH = 0;

  private record Key(String task, String arm, int epoch, int round) {}

  private final String source;
  private final Map<Key, List<Fields>> lines = new LinkedHashMap<>();

  private final Set<String> arms = new HashSet<>();

  private long digest;

  private Replay(Source file) {
    source = file.name();
    Rows.forEach(file, this::add);
    if (lines.isEmpty()) {
      throw new BadInputException(source + ":1: there are no answers. Add at least one.");
    }
  }

  public static Replay read(Path file) {
    return new Replay(Source.of(file));
  }

  private void add(Fields line) {
    refuseMisspeltKeys(line);
    var key =
        new Key(
            line.text(line.has("task_id") && !line.has("task") ? "task_id" : "task"),
            line.text("arm", ANY_ARM),
            line.has("epoch") ? counted(line, "epoch") : ANY_EPOCH,
            counted(line, "round"));
    Optional<Answer> answer = answerOn(line);
    List<Fields> same = lines.computeIfAbsent(key, unused -> new ArrayList<>(1));
    same.removeIf(Replay::unfinished);
    arms.add(key.arm);
    if (key.epoch != ANY_EPOCH && !same.isEmpty()) {
      throw line.error(
          "this round already has an answer, on line "
              + same.get(0).line()
              + ". Remove one of them.");
    }
    same.add(line);
    // A sum, so that the order of lines matters only where it gives their epochs.
    digest +=
        HexFormat.fromHexDigitsToLong(
            Text.digest(
                String.join(
                    "\0",
                    key.task,
                    key.arm,
                    key.epoch + "/" + key.round + "/" + same.size(),
                    answer.map(Replay::spelled).orElse("none"))));
  }

  private static String spelled(Answer answer) {
    return answer.ending() + "\0" + answer.toolCalls() + "\0" + answer.text();
  }

  private static void refuseMisspeltKeys(Fields line) {
    for (String key : List.of("arm", "epoch", "round")) {
      if (!line.has(key) && Names.find(line.values(), key) != null) {
        throw line.error("write \"" + key + "\" in lower case, or it would be ignored.");
      }
    }
  }

  /** Whether a journal shows that the round met an error or was stopped. */
  private static boolean unfinished(Fields line) {
    return line.has("traceId") && (line.has("error") || line.has("interrupted"));
  }

  private static int counted(Fields line, String key) {
    int value = line.integer(key, 1);
    if (value < 1) {
      throw line.error(key + " counts from 1, but was " + value + ".");
    }
    return value;
  }

  /** Empty where a journal shows that the agent threw or ran out of time. */
  private static Optional<Answer> answerOn(Fields line) {
    if (!line.has("answer") && line.has("traceId")) {
      return Optional.empty();
    }
    String text =
        line.text(line.has("completion") && !line.has("answer") ? "completion" : "answer");
    List<ToolCall> calls =
        line.sections("toolCalls", "name").stream()
            .map(
                call ->
                    new ToolCall(
                        call.text("name"),
                        Json.text(requireNonNullElse(call.values().get("arguments"), "{}")),
                        call.has("succeeded") ? call.flag("succeeded") : null))
            .toList();
    String ending =
        line.has("ending")
            ? line.choice("ending", List.of("complete", "truncated", "refused"))
            : "complete";
    return Optional.of(
        new Answer(text, calls, Answer.Ending.valueOf(ending.toUpperCase(Locale.ROOT))));
  }

  private Optional<Fields> find(TrialId trial, int round) {
    for (String arm : List.of(trial.arm(), ANY_ARM)) {
      List<Fields> exact = lines.get(new Key(trial.task(), arm, trial.epoch(), round));
      if (exact != null) {
        return Optional.of(exact.get(0));
      }
      List<Fields> samples =
          lines.getOrDefault(new Key(trial.task(), arm, ANY_EPOCH, round), List.of());
      if (samples.size() == 1 || trial.epoch() <= samples.size()) {
        return Optional.of(samples.get(Math.min(trial.epoch(), samples.size()) - 1));
      }
    }
    return Optional.empty();
  }

  /** Whether the trial goes on to this round. One that a journal left unfinished never runs out. */
  public boolean has(TrialId trial, int round) {
    return find(trial, round).isPresent()
        || find(trial, round - 1)
            .filter(line -> line.has("traceId") && !line.has("stop"))
            .isPresent();
  }

  /** Whether two trials begin with the same answer, and so can share their first round. */
  public boolean beginAlike(TrialId one, TrialId other) {
    return find(one, 1).flatMap(Replay::answerOn).equals(find(other, 1).flatMap(Replay::answerOn));
  }

  /** Refuses a trial with no first answer, which would otherwise pass for a failure. */
  public void validate(TrialId trial) {
    for (String arm : arms.contains(trial.arm()) ? Set.<String>of() : arms) {
      if (arm.strip().equalsIgnoreCase(trial.arm())) {
        throw new BadInputException(
            source
                + ": it has the arm \""
                + arm
                + "\", but the experiment has \""
                + trial.arm()
                + "\". Spell them alike.");
      }
    }
    if (!has(trial, 1)) {
      throw new BadInputException(
          source
              + ": there is no answer for "
              + trial
              + ". Add one, or leave that task, arm or epoch out.");
    }
  }

  @Override
  public Answer answer(Request request) {
    Step step = request.step();
    if (step.role() == Role.REFLECTOR) {
      throw new IllegalStateException("recorded answers can't reflect");
    }
    Fields line =
        find(step.trial(), step.round())
            .filter(found -> found.has("answer") || found.has("passed") || !unfinished(found))
            .orElseThrow(
                () ->
                    new InfrastructureException(
                        InfrastructureException.Kind.PERMANENT,
                        source
                            + " has no answer for round "
                            + step.round()
                            + " of "
                            + step.trial()));
    step.record(Usage.FREE);
    return answerOn(line)
        .orElseThrow(() -> new IllegalStateException("the recorded round had no answer"));
  }

  @Override
  public Description description() {
    return Description.of(Map.of("type", "replay", "answers", HexFormat.of().toHexDigits(digest)));
  }
}
