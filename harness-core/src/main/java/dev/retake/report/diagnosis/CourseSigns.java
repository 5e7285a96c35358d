package dev.retake.report.diagnosis;

import static java.util.Objects.requireNonNullElse;

import dev.retake.agent.Answer;
import dev.retake.agent.Role;
import dev.retake.cost.Tokens;
import dev.retake.trial.Call;
import dev.retake.trial.Round;
import dev.retake.trial.Stop;
import dev.retake.trial.Trial;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Signs in the course that a trial took from round to round. */
final class CourseSigns {
  private static final double GROWTH = 1.5;
  // Few enough that reflections are never taken for growth.
  private static final int CHARACTERS_PER_TOKEN = 3;

  private CourseSigns() {}

  static Sign stoppedImproving(Trial trial, List<Round> rounds) {
    Stop stop = trial.submission().orElseThrow().stop();
    if (rounds.size() < 2 || trial.solved() || stop == Stop.PASSED || stop == Stop.ANSWERS) {
      return Sign.UNTESTED;
    }
    double earlier =
        rounds.subList(0, rounds.size() - 1).stream().mapToDouble(Round::score).max().orElseThrow();
    return Sign.of(trial.last().score() > earlier);
  }

  static Sign swinging(List<Round> rounds) {
    if (rounds.size() < 3 || rounds.get(0).exchange().answer() == null) {
      return Sign.UNTESTED;
    }
    Set<Answer> seen = new HashSet<>();
    Answer last = null;
    for (Round round : rounds) {
      Answer answer = stripped(round);
      if (answer != null) {
        if (!seen.add(answer) && !answer.equals(last) && !round.passed()) {
          return Sign.PRESENT;
        }
        last = answer;
      }
    }
    return Sign.ABSENT;
  }

  static boolean sameAnswer(Round one, Round other) {
    return Objects.equals(stripped(one), stripped(other));
  }

  private static @Nullable Answer stripped(Round round) {
    Answer answer = round.exchange().answer();
    return answer == null
        ? null
        : new Answer(answer.text().strip(), answer.toolCalls(), answer.ending());
  }

  /** From round 2 on, and without the reflections, whose number the loop bounds by itself. */
  static Sign growing(List<Round> rounds) {
    if (rounds.size() < 4 || rounds.get(1).exchange().prompt() == null) {
      return Sign.UNTESTED;
    }
    List<Round> later = rounds.subList(1, rounds.size());
    return Sign.of(
        grows(later, round -> prompt(round).length() - reflections(round))
            || grows(
                later, round -> inputTokens(round) - reflections(round) / CHARACTERS_PER_TOKEN));
  }

  private static boolean grows(List<Round> rounds, ToLongFunction<Round> size) {
    long[] sizes = rounds.stream().mapToLong(size).toArray();
    return sizes[0] > 0
        && sizes[sizes.length - 1] >= GROWTH * sizes[0]
        && IntStream.range(1, sizes.length).allMatch(i -> sizes[i] > sizes[i - 1]);
  }

  private static String prompt(Round round) {
    return requireNonNullElse(round.exchange().prompt(), "");
  }

  private static int reflections(Round round) {
    int open = prompt(round).lastIndexOf("<reflections>");
    return open < 0 ? 0 : Math.max(0, prompt(round).lastIndexOf("</reflections>") - open);
  }

  private static long inputTokens(Round round) {
    for (Call call : round.calls()) {
      Tokens tokens = call.usage().tokens();
      if (call.role() == Role.AGENT && !call.failed() && tokens != null) {
        return tokens.input();
      }
    }
    return 0;
  }

  static Sign failsFinalCheck(Trial trial) {
    boolean scoredApart = trial.submission().orElseThrow().finalResult() != null;
    return scoredApart && trial.last().passed() ? Sign.of(!trial.solved()) : Sign.UNTESTED;
  }
}
