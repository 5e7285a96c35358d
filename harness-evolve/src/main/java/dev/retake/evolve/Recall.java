package dev.retake.evolve;

import static java.util.stream.Collectors.joining;

import dev.retake.evolve.internal.search.Search;
import dev.retake.evolve.internal.text.Bullets;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The managed block, which is always present, and the lessons that bear on a task. Thread-safe. */
public final class Recall {
  private static final int MOST = 5;

  private final List<String> block;
  private final Search search;

  Recall(List<String> block, Search search) {
    this.block = block;
    this.search = search;
  }

  /** The lines of the managed block. */
  public List<String> block() {
    return block;
  }

  /** At most five lessons, the most relevant first; none if none is relevant. */
  public List<String> relevantTo(String task) {
    return search.best(task, MOST);
  }

  /** Both layers, for an agent that doesn't read the instruction file itself. */
  public String textFor(String task) {
    return Stream.of(String.join("\n", block), forPrompt(relevantTo(task)))
        .filter(part -> !part.isEmpty())
        .collect(joining("\n\n"));
  }

  List<String> relevantAmong(Predicate<String> allowed, String task) {
    return search.best(task, 10 * MOST).stream().filter(allowed).limit(MOST).toList();
  }

  /** Empty if there are no lessons. */
  static String forPrompt(List<String> lessons) {
    return lessons.isEmpty()
        ? ""
        : lessons.stream()
            .map(lesson -> "- " + Bullets.safe(lesson))
            .collect(joining("\n", "<recalled_lessons>\n", "\n</recalled_lessons>"));
  }
}
