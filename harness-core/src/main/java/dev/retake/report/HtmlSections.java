package dev.retake.report;

import static java.util.stream.Collectors.joining;

import dev.retake.input.Text;
import dev.retake.journal.Manifest;
import dev.retake.journal.StoredRun;
import dev.retake.report.diagnosis.RootCauses;
import dev.retake.stats.ArmSummary;
import dev.retake.stats.Summary;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The page's lower sections, in the shape that its template takes. */
final class HtmlSections {
  record Cause(int number, String cause, String source, String count, String arms, String width) {}

  record Tag(String tag, List<Share> shares) {}

  record Share(String solved, String rate, String width, String colour) {}

  private HtmlSections() {}

  static List<Cause> causes(RootCauses causes, Summary summary) {
    List<RootCauses.Group> groups = causes.groups();
    return groups.stream()
        .map(
            group ->
                new Cause(
                    group.number(),
                    group.cause(),
                    group.source(),
                    Figures.count(group.total(), "trial"),
                    summary.arms().stream()
                        .map(ArmSummary::name)
                        .filter(group.trials()::containsKey)
                        .map(arm -> arm + " " + group.trials().get(arm))
                        .collect(joining(", ")),
                    Figures.decimal(100.0 * group.total() / groups.get(0).total(), 1)))
        .toList();
  }

  static List<Tag> tags(TagCounts byTag, Summary summary) {
    List<ArmSummary> featured = HtmlOverview.featured(summary);
    List<Tag> tags = new ArrayList<>();
    for (String tag : byTag.tags()) {
      List<Share> shares = new ArrayList<>();
      for (ArmSummary arm : summary.arms()) {
        Double rate = byTag.rate(tag, arm);
        shares.add(
            new Share(
                byTag.solved(tag, arm),
                rate == null ? "" : Figures.percent(rate),
                Figures.decimal(rate == null ? 0 : rate * 100, 1),
                Chart.colour(Math.max(0, featured.indexOf(arm)))));
      }
      tags.add(new Tag(tag, shares));
    }
    return tags;
  }

  /** What each run recorded of its set-up. */
  static List<TextTable> settings(List<StoredRun> runs) {
    List<TextTable> tables = new ArrayList<>();
    for (StoredRun run : runs) {
      Manifest manifest = run.manifest();
      if (manifest != null) {
        Map<String, String> all = new TreeMap<>(manifest.settings());
        all.putAll(manifest.environment());
        tables.add(
            TextTable.of(
                List.copyOf(all.entrySet()),
                List.of(
                    new TextTable.Column<>("setting", Map.Entry::getKey),
                    new TextTable.Column<>(run.name(), each -> Text.head(each.getValue(), 80)))));
      }
    }
    return tables;
  }
}
