package dev.retake.report;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** The page on a harness's lessons and lineage. */
final class HarnessPage {
  private static final int MOST_SHOWN = 2_000;

  private HarnessPage() {}

  static void write(HarnessReport harness, Path file) {
    List<HarnessReport.Decision> newestFirst = new ArrayList<>(harness.lineage());
    Collections.reverse(newestFirst);
    HtmlPage.write(
        file,
        "harness",
        harness.name(),
        Map.of(
            "facts", harness.facts(),
            "lessonCount", counted(harness.lessons(), "lesson", "first"),
            "lessons", harness.lessons().stream().limit(MOST_SHOWN).toList(),
            "decisionCount", counted(newestFirst, "decision", "latest"),
            "lineage", newestFirst.stream().limit(MOST_SHOWN).map(HarnessPage::decision).toList()),
        List.of(),
        List.of());
  }

  private static Map<String, Object> decision(HarnessReport.Decision decision) {
    return Map.of("when", Figures.moment(decision.at().toString()), "decision", decision);
  }

  private static String counted(List<?> all, String noun, String which) {
    return Figures.count(all.size(), noun)
        + (all.size() > MOST_SHOWN
            ? "; the " + which + " " + Figures.whole(MOST_SHOWN) + " are shown"
            : "");
  }
}
