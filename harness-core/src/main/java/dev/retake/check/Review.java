package dev.retake.check;

import dev.retake.input.Fields;
import dev.retake.input.Names;
import dev.retake.input.Rows;
import dev.retake.input.Source;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * One row of a file of verdicts on answers.
 *
 * @param correction a right answer in place of this one; empty if there is none
 * @param origin the file and line
 */
public record Review(
    String task, String answer, CheckResult verdict, String correction, String origin) {
  /** Reads a file. Repeats of a row count once, and opposite verdicts on one answer are refused. */
  public static List<Review> read(Path file) {
    Map<List<String>, Review> reviews = new LinkedHashMap<>();
    Rows.forEach(
        Source.of(file),
        row -> {
          Review review = of(row);
          Review first = reviews.putIfAbsent(key(review.task, review.answer), review);
          if (first != null && first.verdict.passed() != review.verdict.passed()) {
            throw row.error(
                "this answer has the opposite verdict at " + first.origin + ". Keep one of them.");
          }
        });
    return List.copyOf(reviews.values());
  }

  private static Review of(Fields row) {
    String task = row.text(row.has("task_id") && !row.has("task") ? "task_id" : "task").strip();
    boolean passed =
        switch (row.text("passed").strip().toLowerCase(Locale.ROOT)) {
          case "pass", "passed", "correct" -> true;
          case "fail", "failed", "incorrect" -> false;
          default -> row.flag("passed");
        };
    double score = row.number("score", passed ? 1 : 0);
    String feedback = row.text("feedback", passed ? "" : "A reviewer rejected this reply.");
    CheckResult verdict = row.valid("score", () -> new CheckResult(passed, score, feedback, ""));
    // A table can't tell an empty answer from none, so only the column must be there.
    boolean hasColumn =
        row.values().keySet().stream().anyMatch(k -> Names.fold(k).equals("answer"));
    String answer = hasColumn ? row.text("answer", "") : row.text("answer");
    return new Review(task, answer, verdict, row.text("correction", "").strip(), row.where());
  }

  static List<String> key(String task, String answer) {
    return List.of(task, TextCheck.normal(answer));
  }
}
