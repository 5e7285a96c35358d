package dev.retake.gate;

import dev.retake.task.Task;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds tasks whose inputs are near-identical: equal but for case, spacing and punctuation, or
 * sharing most of their word pairs even when a template that many tasks use is set aside.
 */
final class Twins {
  private static final double ALIKE = 0.7;
  // A pair in more tasks than this is taken for a template, which also keeps the search linear.
  private static final int MOST_TASKS_WITH_A_PAIR = 20;

  private final List<Set<String>> pairs = new ArrayList<>();
  private final List<List<Integer>> equal = new ArrayList<>();
  private final Map<String, List<Integer>> tasksWithPair = new HashMap<>();
  private final int[] rarePairs;

  Twins(List<Task> tasks) {
    Map<String, List<Integer>> tasksWithText = new HashMap<>();
    for (int task = 0; task < tasks.size(); task++) {
      String input = tasks.get(task).input();
      List<String> words = WordRuns.of(input);
      pairs.add(WordRuns.runs(words, 2));
      String text = words.isEmpty() ? input : String.join(" ", words);
      equal.add(tasksWithText.computeIfAbsent(text, unused -> new ArrayList<>()));
      equal.get(task).add(task);
      for (String pair : pairs.get(task)) {
        tasksWithPair.computeIfAbsent(pair, unused -> new ArrayList<>(1)).add(task);
      }
    }
    int most = Math.min(MOST_TASKS_WITH_A_PAIR, Math.max(2, tasks.size() / 4));
    tasksWithPair.values().removeIf(holders -> holders.size() > most);
    rarePairs = new int[tasks.size()];
    tasksWithPair.values().forEach(holders -> holders.forEach(task -> rarePairs[task]++));
  }

  /** The positions of this task's twins. */
  IntStream of(int task) {
    Map<Integer, Integer> shared = new TreeMap<>();
    for (String pair : pairs.get(task)) {
      tasksWithPair
          .getOrDefault(pair, List.of())
          .forEach(other -> shared.merge(other, 1, Integer::sum));
    }
    Stream<Integer> near =
        shared.entrySet().stream()
            .filter(each -> alike(each.getValue(), rarePairs[task], rarePairs[each.getKey()]))
            .map(Map.Entry::getKey)
            .filter(other -> alike(pairs.get(task), pairs.get(other)));
    return Stream.concat(equal.get(task).stream(), near)
        .mapToInt(other -> other)
        .filter(other -> other != task);
  }

  private static boolean alike(Set<String> one, Set<String> other) {
    return alike(one.stream().filter(other::contains).count(), one.size(), other.size());
  }

  private static boolean alike(long shared, int one, int other) {
    return shared >= ALIKE * (one + other - shared);
  }
}
