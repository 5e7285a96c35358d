package dev.retake.trial;

import dev.retake.agent.Answer;
import dev.retake.check.CheckResult;
import dev.retake.cost.Spend;
import dev.retake.input.BadInputException;
import dev.retake.task.TrialId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One task in one arm in one epoch.
 *
 * @param lines its journal lines in order, unfinished rounds included; never empty
 */
public record Trial(List<Round> lines) {
  public Trial {
    if (lines.isEmpty()) {
      throw new IllegalArgumentException("a trial has at least one line");
    }
    lines = List.copyOf(lines);
  }

  public TrialId id() {
    return last().trial();
  }

  public Round last() {
    return lines.get(lines.size() - 1);
  }

  public List<String> tags() {
    return last().trace().tags();
  }

  /** The finished rounds, each with the calls of its unfinished tries. */
  public List<Round> rounds() {
    List<Round> rounds = new ArrayList<>(lines.size());
    List<Call> carried = new ArrayList<>(0);
    for (Round line : lines) {
      if (line.gap() == null && carried.isEmpty()) {
        rounds.add(line);
        continue;
      }
      carried.addAll(line.calls());
      if (line.gap() == null) {
        rounds.add(line.withCalls(List.copyOf(carried)));
        carried.clear();
      }
    }
    return rounds;
  }

  /** Empty unless the trial ran to its end. Only such trials are scored. */
  public Optional<Submission> submission() {
    return Optional.ofNullable(last().submission());
  }

  public boolean finished() {
    return last().submission() != null;
  }

  public boolean solved() {
    Submission end = last().submission();
    return end != null && end.solved();
  }

  /** The fault that keeps this trial from being scored, if there is one. */
  public Optional<String> error() {
    return Optional.ofNullable(last().gap()).filter(Gap::error).map(Gap::reason);
  }

  public List<Call> calls() {
    List<Call> calls = new ArrayList<>();
    lines.forEach(line -> calls.addAll(line.calls()));
    return calls;
  }

  /** What the trial cost its arm, a shared first round included. */
  public Spend spend() {
    return Call.total(calls(), call -> true);
  }

  /** The agent's and reflector's time. */
  public long latencyMs() {
    return rounds().stream().mapToLong(round -> round.trace().latencyMs()).sum();
  }

  public Trial renamed(String arm) {
    var id = new TrialId(id().task(), arm, id().epoch());
    return new Trial(lines.stream().map(line -> line.of(id)).toList());
  }

  /** The trial as it would have been with a lower round limit. An unfinished one stays so. */
  public Trial capped(int limit) {
    List<Round> rounds = rounds();
    Submission end = last().submission();
    if (end == null || last().number() <= limit) {
      return this;
    }
    CheckResult scored = end.finalResult();
    if (scored != null && end.round() > limit) {
      throw new BadInputException(
          id()
              + " can't be capped at "
              + limit
              + " rounds: its final check only scored the answer of round "
              + end.round()
              + ". Score the stored answers again, with --answers-from and a lower limit.");
    }
    List<Round> kept = new ArrayList<>(rounds.subList(0, limit));
    int best = best(kept).number();
    var cut = new Submission(Stop.ROUNDS, best, scored != null && scored.passed(), scored);
    kept.set(limit - 1, kept.get(limit - 1).withSubmission(cut));
    return new Trial(kept);
  }

  /**
   * The round to submit: the passing one, or else the first whole answer with the highest score.
   */
  public static Round best(List<Round> rounds) {
    Round best = rounds.get(0);
    for (Round round : rounds) {
      if (round.passed() || round.score() > best.score() || (whole(round) && !whole(best))) {
        best = round;
      }
    }
    return best;
  }

  private static boolean whole(Round round) {
    Answer answer = round.exchange().answer();
    return answer != null && answer.ending() == Answer.Ending.COMPLETE;
  }
}
