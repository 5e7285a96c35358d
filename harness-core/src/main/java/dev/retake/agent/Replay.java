package dev.retake.agent;

import dev.retake.agent.InfrastructureException.Kind;
import dev.retake.agent.ReplayLine.Slot;
import dev.retake.cost.Usage;
import dev.retake.input.BadInputException;
import dev.retake.input.Fields;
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
  private final String source;
  private final Map<Slot, List<ReplayLine>> lines = new LinkedHashMap<>();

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

  private void add(Fields fields) {
    Slot slot = Slot.from(fields);
    ReplayLine line = ReplayLine.from(fields);
    List<ReplayLine> same = lines.computeIfAbsent(slot, unused -> new ArrayList<>(1));
    same.removeIf(ReplayLine::unfinished);
    if (slot.epoch() != Slot.ANY_EPOCH && !same.isEmpty()) {
      throw fields.error(
          "this round already has an answer, on line %s. Remove one of them."
              .formatted(same.get(0).number()));
    }
    same.add(line);
    arms.add(slot.arm());
    String place = slot.epoch() + "/" + slot.round() + "/" + same.size();
    // A sum, so that the order of lines matters only where it gives their epochs.
    digest +=
        HexFormat.fromHexDigitsToLong(
            Text.digest(String.join("\0", slot.task(), slot.arm(), place, line.content())));
  }

  private Optional<ReplayLine> find(TrialId trial, int round) {
    for (String arm : List.of(trial.arm(), Slot.ANY_ARM)) {
      List<ReplayLine> exact = lines.get(new Slot(trial.task(), arm, trial.epoch(), round));
      if (exact != null) {
        return Optional.of(exact.get(0));
      }
      List<ReplayLine> samples =
          lines.getOrDefault(new Slot(trial.task(), arm, Slot.ANY_EPOCH, round), List.of());
      if (samples.size() == 1 || trial.epoch() <= samples.size()) {
        return Optional.of(samples.get(Math.min(trial.epoch(), samples.size()) - 1));
      }
    }
    return Optional.empty();
  }

  /** Whether the trial goes on to this round. One that a journal left unfinished never runs out. */
  public boolean has(TrialId trial, int round) {
    return find(trial, round).isPresent()
        || find(trial, round - 1).filter(ReplayLine::goesOn).isPresent();
  }

  /** Whether two trials begin with the same answer, and so can share their first round. */
  public boolean beginAlike(TrialId one, TrialId other) {
    return find(one, 1).map(ReplayLine::answer).equals(find(other, 1).map(ReplayLine::answer));
  }

  /** Refuses a trial with no first answer, which would otherwise pass for a failure. */
  public void validate(TrialId trial) {
    for (String arm : arms) {
      if (!arms.contains(trial.arm()) && arm.strip().equalsIgnoreCase(trial.arm())) {
        throw new BadInputException(
            "%s: it has the arm \"%s\", but the experiment has \"%s\". Spell them alike."
                .formatted(source, arm, trial.arm()));
      }
    }
    if (!has(trial, 1)) {
      throw new BadInputException(
          "%s: there is no answer for %s. Add one, or leave that task, arm or epoch out."
              .formatted(source, trial));
    }
  }

  @Override
  public Answer answer(Request request) {
    Step step = request.step();
    if (step.role() == Role.REFLECTOR) {
      throw new IllegalStateException("recorded answers can't reflect");
    }
    step.record(Usage.FREE);
    Answer answer =
        find(step.trial(), step.round())
            .filter(ReplayLine::played)
            .orElseThrow(() -> missing(step))
            .answer();
    if (answer == null) {
      throw new IllegalStateException("the recorded round had no answer");
    }
    return answer;
  }

  private InfrastructureException missing(Step step) {
    return new InfrastructureException(
        Kind.PERMANENT,
        source + " has no answer for round " + step.round() + " of " + step.trial());
  }

  @Override
  public Description description() {
    return Description.of(Map.of("type", "replay", "answers", HexFormat.of().toHexDigits(digest)));
  }
}
