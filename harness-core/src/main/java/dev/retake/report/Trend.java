package dev.retake.report;

import dev.retake.journal.Manifest;
import dev.retake.journal.StoredRun;
import dev.retake.report.Chart.Axis;
import dev.retake.report.Chart.Kind;
import dev.retake.report.Chart.Series;
import dev.retake.report.Chart.Unit;
import dev.retake.report.TextTable.Column;
import dev.retake.stats.ArmSummary;
import dev.retake.stats.Estimate;
import dev.retake.stats.Summary;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Each arm's success from run to run: by start time if every run has one, or else as named. */
final class Trend {
  private record Point(String run, String startedAt, Map<String, ArmSummary> arms) {}

  private final List<Point> points = new ArrayList<>();
  private final List<String> arms;

  private Trend(List<StoredRun> runs, Summary summary) {
    Iterator<ArmSummary> all = summary.arms().iterator();
    var comparable = new ComparableRuns(runs);
    for (int i = 0; i < runs.size(); i++) {
      StoredRun run = runs.get(i);
      String mark = comparable.mark(i);
      Map<String, ArmSummary> own = new LinkedHashMap<>();
      run.plan().arms().forEach(arm -> own.put(arm.name() + mark, all.next()));
      Manifest manifest = run.manifest();
      points.add(
          new Point(
              own.values().iterator().next().plan().run(),
              manifest == null ? "" : manifest.startedAt(),
              own));
    }
    if (points.stream().noneMatch(point -> point.startedAt.isEmpty())) {
      points.sort(Comparator.comparing(point -> Instant.parse(point.startedAt)));
    }
    // Only an arm that several like runs have has a trend.
    arms =
        points.stream()
            .flatMap(point -> point.arms.keySet().stream())
            .distinct()
            .filter(arm -> points.stream().filter(point -> rate(point, arm) != null).count() > 1)
            .toList();
    points.removeIf(
        point ->
            arms.stream().allMatch(arm -> rate(point, arm) == null && !incomplete(point, arm)));
  }

  /** Empty unless some arm has a rate in two runs. */
  static Optional<Trend> of(Results results) {
    return results.runs().size() < 2
        ? Optional.empty()
        : Optional.of(new Trend(results.runs(), results.shown()))
            .filter(trend -> !trend.arms.isEmpty());
  }

  Chart chart() {
    return Chart.of(
            Kind.LINE,
            "Trend",
            "Success from run to run. Runs are never pooled; their intervals are in the table of"
                + " runs.")
        .across("run", points.stream().map(Point::run).toList())
        .showing(
            new Axis("solved", Unit.RATE),
            IntStream.range(0, arms.size()).mapToObj(this::series).toList());
  }

  private Series series(int position) {
    String arm = arms.get(position);
    return Series.of(
        arm,
        Chart.colour(position),
        points.size(),
        i -> {
          Estimate rate = rate(points.get(i), arm);
          return rate == null ? null : rate.value();
        });
  }

  TextTable table() {
    List<Column<Point>> columns = new ArrayList<>();
    columns.add(new Column<>("run", Point::run));
    columns.add(
        new Column<>(
            "started",
            point -> point.startedAt.isEmpty() ? "unknown" : Figures.moment(point.startedAt)));
    arms.forEach(arm -> columns.add(new Column<>(arm, point -> cell(point, arm))));
    return TextTable.of(points, columns);
  }

  private static String cell(Point point, String arm) {
    Estimate rate = rate(point, arm);
    if (rate == null) {
      return incomplete(point, arm) ? "incomplete" : "n/a";
    }
    return Figures.percent(rate.value()) + " (" + Figures.percentInterval(rate) + ")";
  }

  private static boolean incomplete(Point point, String arm) {
    ArmSummary summary = point.arms.get(arm);
    return summary != null && !summary.complete();
  }

  /** Solved trials end sooner, so the rate of a run that was cut short would show a false rise. */
  private static @Nullable Estimate rate(Point point, String arm) {
    ArmSummary summary = point.arms.get(arm);
    return summary == null || !summary.complete() ? null : summary.successRate();
  }
}
