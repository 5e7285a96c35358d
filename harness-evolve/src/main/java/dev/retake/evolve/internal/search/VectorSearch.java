package dev.retake.evolve.internal.search;

import dev.retake.evolve.Embedder;
import dev.retake.input.BadInputException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.lucene.util.VectorUtil;

/** Ranks by the cosine between embeddings, exactly. */
public final class VectorSearch implements Search {
  private final List<String> texts;
  private final List<float[]> vectors;
  private final Embedder embedder;
  private final double minSimilarity;

  /** The texts' embeddings are kept under the cache folder. */
  public VectorSearch(List<String> texts, Embedder embedder, double minSimilarity, Path cache) {
    this.texts = List.copyOf(texts);
    vectors = Vectors.of(texts, embedder, cache).stream().map(VectorSearch::unit).toList();
    this.embedder = embedder;
    this.minSimilarity = minSimilarity;
  }

  @Override
  public List<String> best(String task, int most) {
    if (vectors.isEmpty() || task.isBlank()) {
      return List.of();
    }
    float[] query = unit(embedder.embed(List.of(task)).get(0));
    if (query.length != vectors.get(0).length) {
      throw new BadInputException(
          "The embedding model now gives %d numbers a text, but gave %d for the lessons. Delete the harness's embeddings folder."
              .formatted(query.length, vectors.get(0).length));
    }
    double[] cosines =
        vectors.stream().mapToDouble(vector -> VectorUtil.dotProduct(vector, query)).toArray();
    return IntStream.range(0, cosines.length)
        .filter(i -> cosines[i] >= minSimilarity)
        .boxed()
        .sorted(Comparator.comparingDouble(i -> -cosines[i]))
        .limit(most)
        .map(texts::get)
        .toList();
  }

  private static float[] unit(float[] vector) {
    return VectorUtil.l2normalize(vector.clone(), false);
  }
}
