package dev.retake.evolve.internal.ledger;

import dev.retake.evolve.internal.text.Gist;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import org.apache.lucene.util.ArrayUtil;

/** Finds the nearest of many gists, by way of the query's rarest terms. */
final class GistIndex {
  // Keeps a search short when even the rarest terms are everywhere.
  private static final int MOST_TRIED_FOR_A_TERM = 200;
  private static final int COMMON = 30;
  private static final Ints NONE = new Ints();

  private final double threshold;
  private final List<Gist> gists = new ArrayList<>();
  private final Map<Integer, Ints> holders = new HashMap<>();

  // Side by side in memory, so that most gists are ruled out without being fetched.
  private long[] signatures = new long[0];

  GistIndex(double threshold) {
    this.threshold = threshold;
  }

  void add(Gist gist) {
    gist.terms()
        .forEach(term -> holders.computeIfAbsent(term, unused -> new Ints()).add(gists.size()));
    signatures = ArrayUtil.grow(signatures, gists.size() + 1);
    signatures[gists.size()] = gist.signature();
    gists.add(gist);
  }

  Gist get(int position) {
    return gists.get(position);
  }

  /** The position of the likest gist that reaches the threshold and is acceptable. */
  OptionalInt nearest(Gist query, IntPredicate acceptable) {
    // A match shares so many terms that it must hold one of the rarest.
    int leastShared = (int) Math.ceil(query.size() * threshold / (2 - threshold) - 1e-9);
    List<Ints> rarest =
        query
            .terms()
            .mapToObj(term -> holders.getOrDefault(term, NONE))
            .sorted(Comparator.comparingInt(Ints::size))
            .limit(query.size() - leastShared + 1L)
            .toList();
    OptionalInt nearest = OptionalInt.empty();
    double best = Math.nextDown(threshold);
    long signature = query.signature();
    for (Ints positions : rarest) {
      if (nearest.isPresent() && positions.size() > COMMON) {
        break; // A match is in hand, and a closer one would share its rare terms.
      }
      for (int i = Math.max(0, positions.size() - MOST_TRIED_FOR_A_TERM);
          i < positions.size();
          i++) {
        int position = positions.get(i);
        if (Gist.likenessAtMost(query.size(), signature, signatures[position]) > best) {
          double likeness = query.likeness(gists.get(position));
          if (likeness > best && acceptable.test(position)) {
            best = likeness;
            nearest = OptionalInt.of(position);
          }
        }
      }
    }
    return nearest;
  }
}
