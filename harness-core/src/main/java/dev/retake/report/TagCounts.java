package dev.retake.report;

import dev.retake.report.TextTable.Column;
import dev.retake.stats.ArmSummary;
import dev.retake.trial.Trial;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Counts scored trials by tag and arm, for the first 200 tags met. */
final class TagCounts {
  private static final int MOST_TAGS = 200;

  private static final class Count {
    long scored;
    long solved;
  }

  private final Map<String, Map<String, Count>> tags = new TreeMap<>();
  private boolean leftOut;

  void add(Trial trial) {
    if (!trial.finished() || trial.tags().isEmpty()) {
      return;
    }
    for (String tag : new LinkedHashSet<>(trial.tags())) {
      if (tags.size() == MOST_TAGS && !tags.containsKey(tag)) {
        leftOut = true;
        continue;
      }
      Count count =
          tags.computeIfAbsent(tag, unused -> new HashMap<>())
              .computeIfAbsent(trial.id().arm(), unused -> new Count());
      count.scored++;
      count.solved += trial.solved() ? 1 : 0;
    }
  }

  List<String> tags() {
    return List.copyOf(tags.keySet());
  }

  /** The share solved; null if the arm has no rate, or no trial with this tag. */
  @Nullable Double rate(String tag, ArmSummary arm) {
    Count count = count(tag, arm);
    return count == null || CountsOnly.applies(arm) ? null : count.solved / (double) count.scored;
  }

  String solved(String tag, ArmSummary arm) {
    Count count = count(tag, arm);
    return count == null ? "n/a" : count.solved + "/" + count.scored;
  }

  String caveat() {
    return "Solved trials, without intervals: small groups swing widely."
        + (leftOut ? " Only the first " + MOST_TAGS + " tags are counted." : "");
  }

  TextTable table(List<ArmSummary> arms) {
    List<Column<String>> columns = new ArrayList<>();
    columns.add(new Column<>("tag", tag -> tag));
    arms.forEach(arm -> columns.add(new Column<>(arm.name(), tag -> solved(tag, arm))));
    return TextTable.of(tags(), columns);
  }

  private @Nullable Count count(String tag, ArmSummary arm) {
    return tags.getOrDefault(tag, Map.of()).get(arm.name());
  }
}
