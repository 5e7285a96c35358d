package dev.retake.evolve.recall;

import static java.util.stream.Collectors.joining;

import dev.retake.evolve.text.Bullets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The digest, which is always present, and the lessons that bear on a task. Thread-safe. */
public final class Recall {
  private static final int MOST = 5;

  private final List<String> digest;
  private final List<String> lessons;
  private final Search search;

  private Recall(List<String> digest, List<String> lessons, Search search) {
    this.digest = List.copyOf(digest);
    this.lessons = List.copyOf(lessons);
    this.search = search;
  }

  /** Ranks the lessons by BM25. */
  public static Recall byKeywords(List<String> digest, List<String> lessons) {
    return new Recall(digest, lessons, new KeywordSearch(lessons));
  }

  /** Ranks the lessons by the cosine of embeddings, which are cached under a folder. */
  public static Recall byEmbeddings(
      List<String> digest,
      List<String> lessons,
      Embedder embedder,
      double minSimilarity,
      Path cache) {
    return new Recall(
        digest,
        lessons,
        new VectorSearch(Vectors.of(lessons, embedder, cache), embedder, minSimilarity));
  }

  /** The lines of the managed block. */
  public List<String> digest() {
    return digest;
  }

  /** At most five lessons, the most relevant first; none if none is relevant. */
  public List<String> relevantTo(String task) {
    return search.best(task, MOST).stream().map(lessons::get).toList();
  }

  /** As {@link #relevantTo(String)}, among the lessons that are allowed. */
  public List<String> relevantTo(String task, Predicate<String> allowed) {
    return search.best(task, 10 * MOST).stream()
        .map(lessons::get)
        .filter(allowed)
        .limit(MOST)
        .toList();
  }

  /** Both layers, for an agent that doesn't read the instruction file itself. */
  public String textFor(String task) {
    return Stream.of(String.join("\n", digest), block(relevantTo(task)))
        .filter(part -> !part.isEmpty())
        .collect(joining("\n\n"));
  }

  /** The lessons as they go into a prompt; empty if there are none. */
  public static String block(List<String> lessons) {
    return lessons.isEmpty()
        ? ""
        : lessons.stream()
            .map(lesson -> "- " + Bullets.safe(lesson))
            .collect(joining("\n", "<recalled_lessons>\n", "\n</recalled_lessons>"));
  }
}
