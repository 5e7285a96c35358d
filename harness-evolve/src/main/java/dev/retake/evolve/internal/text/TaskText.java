package dev.retake.evolve.internal.text;

import dev.retake.input.Json;
import dev.retake.task.Task;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A task's input, answer and tests, prepared for spotting copies of them. */
public final class TaskText {
  // Six words, or twelve Chinese characters.
  private static final int RUN = 12;
  private static final Set<String> LABELS =
      Set.of("yes", "no", "true", "false", "none", "null", "ok");

  private final List<String> parts;
  private final List<String> wholes;

  private TaskText(List<String> wholes, Stream<String> others) {
    this.wholes = wholes.stream().map(TaskText::spaced).filter(TaskText::tells).toList();
    parts = Stream.concat(wholes.stream(), others).map(TaskText::spaced).toList();
  }

  public static TaskText of(Task task) {
    return new TaskText(
        task.has("expected") ? List.of(task.input(), task.expected()) : List.of(task.input()),
        task.fields().values().stream().filter(Objects::nonNull).map(Json::text));
  }

  /** Whether the text has a run of the task's words, or its whole input or answer. */
  public boolean isCopiedIn(String text) {
    return isCopiedIn(text, whole -> true);
  }

  /** For a task that the text wasn't learned from, whose small number it may hold by chance. */
  public boolean isQuotedIn(String text) {
    return isCopiedIn(text, whole -> !whole.matches(" \\d{1,3} "));
  }

  private boolean isCopiedIn(String text, Predicate<String> counted) {
    String spaced = spaced(text);
    return wholes.stream().filter(counted).anyMatch(spaced::contains)
        || runs(Words.of(text))
            .anyMatch(run -> parts.stream().anyMatch(part -> part.contains(run)));
  }

  private static Stream<String> runs(List<String> words) {
    List<String> runs = new ArrayList<>();
    for (int from = 0; from < words.size(); from++) {
      int length = 0;
      int to = from;
      while (to < words.size() && length < RUN) {
        length += Words.isChinese(words.get(to++)) ? 1 : 2;
      }
      if (length >= RUN) {
        runs.add(" " + String.join(" ", words.subList(from, to)) + " ");
      }
    }
    return runs.stream();
  }

  /** A lone letter, digit or "yes" gives nothing away. */
  private static boolean tells(String spaced) {
    String bare = spaced.strip();
    return bare.length() > 1 && !LABELS.contains(bare) && !Words.FILLER.contains(bare);
  }

  private static String spaced(String text) {
    return " " + String.join(" ", Words.of(text)) + " ";
  }
}
