package dev.retake.gate;

import dev.retake.input.Text;
import dev.retake.task.Task;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Chooses the canaries of a split. Tasks are positions, and a family is a task with its twins. */
final class Allotment {
  private final List<Task> tasks;
  private final Map<Integer, Boolean> placed;

  /** {@code placed} tells, for the tasks that have a side already, whether it is the canaries'. */
  Allotment(List<Task> tasks, Map<Integer, Boolean> placed) {
    this.tasks = tasks;
    this.placed = placed;
  }

  BitSet canaries(double share, long seed, Function<Task, String> stratum) {
    Map<String, List<List<Integer>>> strata = new TreeMap<>();
    for (List<Integer> family : families(seed)) {
      String name = stratum.apply(tasks.get(family.get(0)));
      strata.computeIfAbsent(rank(name, seed), unused -> new ArrayList<>()).add(family);
    }
    var canaries = new BitSet();
    // What rounding leaves over goes to the next stratum, so that tiny strata give canaries too.
    double owed = 0;
    for (List<List<Integer>> families : strata.values()) {
      owed =
          Math.max(-0.5, Math.min(0.5, owed))
              + share * families.stream().mapToInt(List::size).sum();
      for (List<Integer> family : families) {
        // What was seen in development can't be held out again.
        if (has(family, true) && !has(family, false)) {
          family.forEach(canaries::set);
          owed -= family.size();
        }
      }
      for (List<Integer> family : families) {
        if (!has(family, true) && !has(family, false) && owed >= family.size() / 2.0) {
          family.forEach(canaries::set);
          owed -= family.size();
        }
      }
    }
    return canaries;
  }

  private boolean has(List<Integer> family, Boolean canary) {
    return family.stream().map(placed::get).anyMatch(canary::equals);
  }

  /** In an order that depends only on the seed and the ids. */
  private List<List<Integer>> families(long seed) {
    var twins = new Twins(tasks);
    List<String> ranks = tasks.stream().map(task -> rank(task.id(), seed)).toList();
    List<List<Integer>> families = new ArrayList<>();
    var seen = new BitSet();
    for (int first :
        IntStream.range(0, tasks.size())
            .boxed()
            .sorted(Comparator.comparing(ranks::get))
            .toList()) {
      if (seen.get(first)) {
        continue;
      }
      seen.set(first);
      List<Integer> family = new ArrayList<>(List.of(first));
      for (int next = 0; next < family.size(); next++) {
        for (int twin : twins.of(family.get(next)).toArray()) {
          if (!seen.get(twin)) {
            seen.set(twin);
            family.add(twin);
          }
        }
      }
      families.add(family);
    }
    return families;
  }

  // Splits depend on this function, so it must never change.
  private static String rank(String name, long seed) {
    return Text.digest(seed + ":" + name);
  }
}
