package dev.retake.evolve.internal.text;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a short text says: its terms, each affirmed or negated. Small enough to keep by the million.
 */
public final class Gist {
  // The multiplier of Fibonacci hashing, whose top bits are evenly spread.
  private static final int SCATTER = 0x9E3779B9;

  // Sorted hashes of stems, whose lowest bit is set if the term is negated.
  private final int[] terms;

  private Gist(int[] terms) {
    this.terms = terms;
  }

  public static Gist of(String text) {
    return of(Term.in(text).stream());
  }

  static Gist of(Stream<Term> terms) {
    return new Gist(
        terms
            .mapToInt(term -> term.stem().hashCode() << 1 | (term.negated() ? 1 : 0))
            .sorted()
            .distinct()
            .toArray());
  }

  /** From 0 to 1: the share of terms in common, or 0 if one affirms what the other negates. */
  public double likeness(Gist other) {
    int shared = shared(other);
    return shared == 0 || flipped(other) > 0 ? 0 : 2.0 * shared / (size() + other.size());
  }

  /** As {@link #likeness}, but as a share of the shorter text, so that padding changes nothing. */
  public double containment(Gist other) {
    int shared = shared(other);
    return shared == 0 || flipped(other) > 0 ? 0 : shared / (double) Math.min(size(), other.size());
  }

  /** One of 64 bits for each term: enough for {@link #likenessAtMost} to rule out most pairs. */
  public long signature() {
    long signature = 0;
    for (int term : terms) {
      signature |= 1L << ((term * SCATTER) >>> 26);
    }
    return signature;
  }

  /** A bound on the likeness of two gists: a bit that only one has is a term that only it has. */
  public static double likenessAtMost(int size, long signature, long other) {
    int shared = size - Long.bitCount(signature & ~other);
    return 2.0 * shared / (size + shared + Long.bitCount(other & ~signature));
  }

  public IntStream terms() {
    return Arrays.stream(terms);
  }

  public int size() {
    return terms.length;
  }

  int shared(Gist other) {
    int shared = 0;
    for (int i = 0, j = 0; i < terms.length && j < other.terms.length; ) {
      int order = Integer.compare(terms[i], other.terms[j]);
      shared += order == 0 ? 1 : 0;
      i += order <= 0 ? 1 : 0;
      j += order >= 0 ? 1 : 0;
    }
    return shared;
  }

  /** How many terms have only one sense here, and only the opposite there. */
  int flipped(Gist other) {
    int flipped = 0;
    for (int term : terms) {
      flipped += other.has(term ^ 1) && !other.has(term) && !has(term ^ 1) ? 1 : 0;
    }
    return flipped;
  }

  private boolean has(int term) {
    return Arrays.binarySearch(terms, term) >= 0;
  }
}
