package dev.retake.stats;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Holm's adjustment, for reading several p-values at once. */
final class Holm {
  private Holm() {}

  static double[] adjust(double[] p) {
    List<Integer> ascending =
        IntStream.range(0, p.length).boxed().sorted(Comparator.comparingDouble(i -> p[i])).toList();
    double[] adjusted = new double[p.length];
    double highest = 0;
    for (int rank = 0; rank < p.length; rank++) {
      int index = ascending.get(rank);
      highest = Math.max(highest, Math.min(1, (p.length - rank) * p[index]));
      adjusted[index] = highest;
    }
    return adjusted;
  }
}
