package dev.retake.check;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Pairs as many expected items as can be with actual ones, each used once. */
final class Pairing {
  private final boolean[][] fits;
  private final int[] expectedOf;

  /** {@code fit} says whether an actual item will do for an expected one. */
  static <E, A> Pairing of(List<E> expected, List<A> actual, BiPredicate<E, A> fit) {
    boolean[][] fits = new boolean[expected.size()][actual.size()];
    for (int e = 0; e < expected.size(); e++) {
      for (int a = 0; a < actual.size(); a++) {
        fits[e][a] = fit.test(expected.get(e), actual.get(a));
      }
    }
    return new Pairing(fits, actual.size());
  }

  private Pairing(boolean[][] fits, int actuals) {
    this.fits = fits;
    this.expectedOf = new int[actuals];
    Arrays.fill(expectedOf, -1);
    for (int expected = 0; expected < fits.length; expected++) {
      place(expected, new BitSet());
    }
  }

  // Taking the first fit is not enough: a loose expectation could use up a strict one's only fit.
  private boolean place(int expected, BitSet tried) {
    for (int actual = 0; actual < expectedOf.length; actual++) {
      if (fits[expected][actual] && !tried.get(actual)) {
        tried.set(actual);
        if (expectedOf[actual] < 0 || place(expectedOf[actual], tried)) {
          expectedOf[actual] = expected;
          return true;
        }
      }
    }
    return false;
  }

  List<Integer> unpairedExpected() {
    Set<Integer> paired = Arrays.stream(expectedOf).boxed().collect(Collectors.toSet());
    return IntStream.range(0, fits.length).boxed().filter(e -> !paired.contains(e)).toList();
  }

  List<Integer> unpairedActual() {
    return IntStream.range(0, expectedOf.length).filter(a -> expectedOf[a] < 0).boxed().toList();
  }

  /** Whether all the expected items can be paired in their own order. */
  boolean keepsOrder() {
    int expected = 0;
    for (int actual = 0; actual < expectedOf.length && expected < fits.length; actual++) {
      expected += fits[expected][actual] ? 1 : 0;
    }
    return expected == fits.length;
  }
}
