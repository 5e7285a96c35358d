package dev.retake.report;

import dev.retake.input.Text;
import dev.retake.journal.Manifest;
import dev.retake.journal.StoredRun;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Sorts runs into sets that can be compared: the same tasks, scored by the same check. */
final class ComparableRuns {
  private final List<String> tasks;
  private final List<String> checks;
  private final List<String> sets;

  ComparableRuns(List<StoredRun> runs) {
    tasks = digests(runs, run -> run.fingerprints().get());
    checks = digests(runs, ComparableRuns::scoringCheck);
    sets = IntStream.range(0, runs.size()).mapToObj(this::set).distinct().toList();
  }

  /** Ends a name, to keep unlike runs apart; empty if all are alike. */
  String mark(int run) {
    return sets.size() == 1 ? "" : " (set " + (sets.indexOf(set(run)) + 1) + ")";
  }

  List<String> notes() {
    if (sets.size() == 1) {
      return List.of();
    }
    String what = !differ(checks) ? "tasks" : differ(tasks) ? "tasks and checks" : "checks";
    return List.of(
        "The runs' "
            + what
            + " differ, so only runs of the very same tasks and scoring check are compared.");
  }

  private String set(int run) {
    return tasks.get(run) + "/" + checks.get(run);
  }

  /** A digest for each run. One that doesn't say is trusted, as long as the others agree. */
  private static List<String> digests(
      List<StoredRun> runs, Function<StoredRun, Map<String, String>> part) {
    List<String> digests =
        runs.stream()
            .map(run -> runs.size() == 1 ? Map.<String, String>of() : part.apply(run))
            .map(map -> map.isEmpty() ? "" : Text.digest(new TreeMap<>(map).toString()))
            .toList();
    return differ(digests) ? digests : digests.stream().map(digest -> "").toList();
  }

  private static boolean differ(List<String> digests) {
    return digests.stream().filter(digest -> !digest.isEmpty()).distinct().count() > 1;
  }

  /** Beside a final check, the visible one only gives feedback, and runs may differ in that. */
  private static Map<String, String> scoringCheck(StoredRun run) {
    Map<String, String> check = new TreeMap<>();
    Manifest manifest = run.manifest();
    if (manifest != null) {
      String prefix = run.plan().finalCheck() ? "finalCheck." : "check.";
      manifest.settings().entrySet().stream()
          .filter(each -> each.getKey().startsWith(prefix))
          .forEach(each -> check.put(each.getKey().substring(prefix.length()), each.getValue()));
    }
    return check;
  }
}
