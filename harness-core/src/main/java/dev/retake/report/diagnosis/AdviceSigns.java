package dev.retake.report.diagnosis;

import static java.util.Objects.requireNonNullElse;

import dev.retake.agent.Reflection;
import dev.retake.input.Text;
import dev.retake.trial.Exchange;
import dev.retake.trial.Round;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Signs in what a trial was told, and in what it did with that. */
final class AdviceSigns {
  private static final int LINES_TO_JUDGE = 5;
  private static final double FEWEST_LINES_KEPT = 0.2;
  private static final String LESSONS_OPEN = "<recalled_lessons>";
  private static final String LESSONS_CLOSE = "</recalled_lessons>";
  private static final Pattern QUOTED = Pattern.compile("([`\"])([^`\"\\n]{3,200})\\1");
  private static final Pattern NEGATION = Pattern.compile("(?i)\\b(not|nothing|none|never)\\b|n't");
  private static final Set<String> EMPTY_TALK =
      Stems.of(
          """
          try again harder careful carefully think better improve different another approach fix fixed \
          check double review ensure make made sure right correct correctly incorrect wrong error mistake \
          bug issue problem answer reply solution code task test tests fail fails failed failure pass \
          passed need needs pay attention give gives previous last some something went\
          """);

  private AdviceSigns() {}

  /** The best feedback that the trial could act on; empty if its text wasn't recorded. */
  static Optional<FeedbackGrade> grade(List<Round> rounds) {
    return rounds.subList(0, rounds.size() - 1).stream()
        .filter(round -> round.exchange().answer() != null)
        .map(round -> FeedbackGrade.of(round.feedback()))
        .max(Comparator.naturalOrder());
  }

  static Sign vague(List<Round> rounds) {
    return afterReflections(
        rounds,
        (failed, reflection, next) -> {
          Set<String> fix = Stems.of(reflection.concreteFix());
          Set<String> added = Stems.of(reflection.rootCause() + " " + reflection.concreteFix());
          added.removeAll(EMPTY_TALK);
          added.removeAll(Stems.of(Text.tail(failed.feedback(), 800)));
          return Sign.of(EMPTY_TALK.containsAll(fix) || added.isEmpty());
        });
  }

  static Sign notApplied(List<Round> rounds) {
    return afterReflections(
        rounds,
        (failed, reflection, next) ->
            Sign.of(!next.passed() && CourseSigns.sameAnswer(failed, next)));
  }

  static Sign rewritten(List<Round> rounds) {
    return afterReflections(
        rounds,
        (failed, reflection, next) -> {
          String keep = reflection.keepContent().strip();
          // "Nothing", or a warning, names no part to keep.
          return keep.isEmpty() || NEGATION.matcher(keep).find()
              ? Sign.UNTESTED
              : Sign.of(!next.passed() && dropped(keep, failed.answer(), next.answer()));
        });
  }

  /** By the parts that the reflection quotes or, if it quotes none, by the answer's lines. */
  private static boolean dropped(String keep, String before, String after) {
    List<String> quoted =
        Stream.concat(Stream.of(keep), QUOTED.matcher(keep).results().map(span -> span.group(2)))
            .filter(before::contains)
            .toList();
    if (!quoted.isEmpty()) {
      return !quoted.stream().allMatch(after::contains);
    }
    Set<String> lines = lines(before);
    int all = lines.size();
    lines.retainAll(lines(after));
    return all >= LINES_TO_JUDGE && lines.size() < all * FEWEST_LINES_KEPT;
  }

  private static Set<String> lines(String text) {
    return text.lines()
        .map(String::strip)
        .filter(line -> line.length() > 3)
        .collect(Collectors.toCollection(HashSet::new));
  }

  static Sign unrelatedLessons(List<Round> rounds) {
    for (Round round : rounds) {
      String prompt = requireNonNullElse(round.exchange().prompt(), "");
      int open = prompt.indexOf(LESSONS_OPEN);
      int close = open < 0 ? -1 : prompt.indexOf(LESSONS_CLOSE, open);
      if (close >= 0) {
        Set<String> task = Stems.of(prompt.substring(0, open));
        task.addAll(Stems.of(prompt.substring(close + LESSONS_CLOSE.length())));
        Set<String> lessons = lines(prompt.substring(open + LESSONS_OPEN.length(), close));
        return Sign.ofHalf(
            lessons.stream().filter(lesson -> Collections.disjoint(Stems.of(lesson), task)).count(),
            lessons.size());
      }
    }
    return Sign.UNTESTED;
  }

  private interface Reading {
    Sign of(Round failed, Reflection reflection, Round next);
  }

  private static Sign afterReflections(List<Round> rounds, Reading reading) {
    int occasions = 0;
    int showing = 0;
    for (int i = 1; i < rounds.size(); i++) {
      Exchange next = rounds.get(i).exchange();
      Reflection reflection = next.reflection();
      if (reflection != null && next.answer() != null) {
        Sign sign = reading.of(rounds.get(i - 1), reflection, rounds.get(i));
        occasions += sign == Sign.UNTESTED ? 0 : 1;
        showing += sign == Sign.PRESENT ? 1 : 0;
      }
    }
    return Sign.ofHalf(showing, occasions);
  }
}
