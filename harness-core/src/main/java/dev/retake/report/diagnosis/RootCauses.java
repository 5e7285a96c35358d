package dev.retake.report.diagnosis;

import dev.retake.agent.Reflection;
import dev.retake.input.Text;
import dev.retake.trial.Round;
import dev.retake.trial.Trial;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Groups unsolved trials by the root cause in their last reflection or, without one, by their last
 * feedback. A heuristic: values are blanked out, and causes with mostly the same words go together.
 */
public final class RootCauses {
  /** The group of a trial that is solved, unscored, or without a word on its failure. */
  public static final int NONE = -1;

  private static final int MOST_GROUPS = 100;
  private static final int MOST_REMEMBERED = 10_000;
  private static final double ALIKE = 0.7;
  private static final Pattern FIRST_SENTENCE_END =
      Pattern.compile("\\n|(?<=\\p{L}{2}[.!?]) (?=\\p{Lu})|(?<=。)");
  private static final Pattern VALUE =
      Pattern.compile(
          "\"[^\"]*\"|`[^`]*`|(?<!\\w)'[^']*'|[\\w.]*\\([^()]*\\)|\\[[^\\[\\]]*]|-?\\b\\d[\\w.]*|\\b(?:true|false|null)\\b");
  private static final Pattern BLANKS =
      Pattern.compile("[\\w.]*[(\\[<]*…(?:[\\s\\p{Punct}]*…)*[)\\]>]*");

  /**
   * Trials that failed alike.
   *
   * @param source where the cause was read: "reflection", "feedback" or "final check"
   * @param trials by arm
   */
  public record Group(int number, String cause, String source, Map<String, Long> trials) {
    public long total() {
      return trials.values().stream().mapToLong(Long::longValue).sum();
    }
  }

  private final List<Group> groups = new ArrayList<>();
  private final List<Set<String>> words = new ArrayList<>();
  private final Map<String, Group> known = new HashMap<>();

  /** Counts the trial, and returns its group's number. */
  public int add(Trial trial) {
    Group group = trial.finished() && !trial.solved() ? groupOf(trial) : null;
    if (group == null) {
      return NONE;
    }
    group.trials.merge(trial.id().arm(), 1L, Long::sum);
    return group.number;
  }

  /** The largest first. */
  public List<Group> groups() {
    return groups.stream()
        .sorted(Comparator.comparingLong(Group::total).reversed().thenComparing(Group::cause))
        .toList();
  }

  private @Nullable Group groupOf(Trial trial) {
    Round last = trial.last();
    Reflection reflection = last.exchange().reflection();
    if (last.passed()) {
      return group("final check", "Passed the visible check, but not the final one");
    }
    if (reflection != null && last.exchange().answer() != null) {
      return group("reflection", reflection.rootCause());
    }
    return last.feedback().isBlank() ? null : group("feedback", last.feedback());
  }

  private Group group(String source, String text) {
    String start = Text.head(text.strip(), 400);
    Group group = known.get(source + start);
    if (group == null) {
      String sentence = FIRST_SENTENCE_END.split(start, 2)[0];
      group =
          alike(
              source,
              Text.head(
                  BLANKS.matcher(VALUE.matcher(sentence).replaceAll("…")).replaceAll("…"), 200));
      if (known.size() < MOST_REMEMBERED) {
        known.put(source + start, group);
      }
    }
    return group;
  }

  private Group alike(String source, String cause) {
    Set<String> own = Stems.of(cause);
    for (Group group : groups) {
      if (group.source.equals(source)
          && (group.cause.equals(cause) || overlap(own, words.get(group.number)) >= ALIKE)) {
        return group;
      }
    }
    if (groups.size() <= MOST_GROUPS) {
      boolean room = groups.size() < MOST_GROUPS;
      groups.add(
          new Group(
              groups.size(), room ? cause : "Other causes", room ? source : "", new TreeMap<>()));
      words.add(own);
    }
    return groups.get(groups.size() - 1);
  }

  private static double overlap(Set<String> one, Set<String> other) {
    int shared = 0;
    for (String word : one) {
      shared += other.contains(word) ? 1 : 0;
    }
    return shared / (double) Math.max(1, one.size() + other.size() - shared);
  }
}
