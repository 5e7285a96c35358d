package dev.retake.report;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;

/**
 * A harness's lessons and lineage, as plain data for their page. All text is shown literally.
 *
 * @param facts for the top of the page, such as the block's budget
 * @param lineage oldest first
 */
public record HarnessReport(
    String name, List<Fact> facts, List<Lesson> lessons, List<Decision> lineage) {
  /** A labelled figure, such as "Managed block" and "4 of 20 bullets". */
  public record Fact(String label, String value) {}

  /**
   * One learned bullet.
   *
   * @param status a word or two, such as "promoted", "candidate" or "rejected"
   * @param evidence the distinct tasks behind it
   * @param next what it still lacks for its next tier; may be empty
   */
  public record Lesson(
      String id,
      String text,
      String status,
      int tier,
      long evidence,
      long helpful,
      long harmful,
      String next) {}

  /**
   * One entry of the lineage.
   *
   * @param action a word or two, such as "promoted", "refused" or "rolled back"
   * @param lessons the texts of the lessons that it concerns
   * @param facts its evidence, verdict, versions and hash
   */
  public record Decision(
      Instant at, String action, String reason, List<String> lessons, List<Fact> facts) {}

  public HarnessReport {
    facts = List.copyOf(facts);
    lessons = List.copyOf(lessons);
    lineage = List.copyOf(lineage);
  }

  /** Writes harness.html, with the first 2,000 lessons and the latest 2,000 decisions. */
  public Path write(Path folder) {
    Path file = folder.resolve("harness.html");
    HarnessPage.write(this, file);
    return file;
  }
}
