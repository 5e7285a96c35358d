package dev.retake.sets.repair;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads plain English, from instructions or reflections, as a weight for each kind of edit. */
final class Advice {
  // A line that starts in lower case continues a wrapped sentence.
  private static final Pattern SENTENCE_END = Pattern.compile("[.;!](\\s|$)|\\n(?!\\h*\\p{Ll})");
  private static final Pattern CONDITION =
      Pattern.compile("\\b(?:when(?:ever)?|if(?! statement))\\b([^,]*)");
  private static final Pattern CLAUSE_END =
      Pattern.compile("\\bbut\\b|(?=\\b(?:never|not|avoid)\\b|, (?:and |then )?(?:check|try))");
  private static final Pattern FORBIDS = Pattern.compile("\\b(never|not|don['’]t)\\b");
  private static final Pattern DISCOURAGES = Pattern.compile("\\b(avoid|rarely|last)\\b");
  private static final Pattern INSISTS = Pattern.compile("\\b(first|always)\\b");
  private static final Pattern CONFINES = Pattern.compile("\\bonly\\b");

  private static final double INSISTED = 8;
  private static final double SUGGESTED = 4;
  private static final double DISCOURAGED = 0.2;

  private final List<String> clauses = new ArrayList<>();

  /** Keeps the sentences that have no condition, or one that the situation meets. */
  Advice(String text, Situation situation) {
    SENTENCE_END
        .splitAsStream(text)
        .map(sentence -> sentence.toLowerCase(Locale.ROOT).replaceAll("\\s+", " "))
        .forEach(
            sentence -> {
              Matcher condition = CONDITION.matcher(sentence);
              if (!condition.find() || situation.meets(condition.group(1))) {
                CLAUSE_END.splitAsStream(condition.replaceFirst("")).forEach(clauses::add);
              }
            });
  }

  /** 1 for a kind that the advice leaves alone; 0 for one that it rules out. */
  double weightOf(EditKind kind) {
    double gain = 1;
    double factor = 1;
    for (String clause : clauses) {
      if (!kind.isNamedIn(clause)) {
        continue;
      }
      if (FORBIDS.matcher(clause).find()) {
        return 0;
      } else if (DISCOURAGES.matcher(clause).find()) {
        factor *= DISCOURAGED;
      } else {
        gain += INSISTS.matcher(clause).find() ? INSISTED : SUGGESTED;
      }
    }
    return isLeftOut(kind) ? 0 : gain * factor;
  }

  private boolean isLeftOut(EditKind kind) {
    String only = String.join(". ", clauses.stream().filter(CONFINES.asPredicate()).toList());
    return !kind.isNamedIn(only)
        && Arrays.stream(EditKind.values()).anyMatch(other -> other.isNamedIn(only));
  }
}
