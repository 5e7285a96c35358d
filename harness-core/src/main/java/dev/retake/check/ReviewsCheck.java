package dev.retake.check;

import dev.retake.agent.Described;
import dev.retake.agent.Description;
import dev.retake.agent.InfrastructureException;
import dev.retake.input.BadInputException;
import dev.retake.input.Text;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Looks an answer up among reviewers' verdicts. One that nobody has reviewed is an error. */
final class ReviewsCheck implements Check, Described {
  private final Path file;
  private final Map<List<String>, CheckResult> verdicts = new HashMap<>();

  ReviewsCheck(Path file) {
    this.file = file;
    List<Review> reviews = Review.read(file);
    reviews.forEach(r -> verdicts.put(Review.key(r.task(), r.answer()), withoutCorrection(r)));
    for (Review review : reviews) {
      if (!review.correction().isEmpty()) {
        List<String> key = Review.key(review.task(), review.correction());
        if (!verdicts.computeIfAbsent(key, absent -> CheckResult.pass()).passed()) {
          throw new BadInputException(
              review.origin()
                  + ": this correction is also rejected as an answer. Keep one of them.");
        }
      }
    }
  }

  private static CheckResult withoutCorrection(Review review) {
    if (review.correction().isEmpty()) {
      return review.verdict();
    }
    String correction =
        "(?iu)(?<![\\p{Ll}\\d])" + Pattern.quote(review.correction()) + "(?![\\p{Ll}\\d])";
    return review
        .verdict()
        .withFeedback(review.verdict().feedback().replaceAll(correction, "[hidden]"));
  }

  @Override
  public CheckResult check(Attempt attempt) {
    CheckResult verdict = verdicts.get(Review.key(attempt.task().id(), attempt.answer()));
    if (verdict == null) {
      throw new InfrastructureException(
          InfrastructureException.Kind.PERMANENT,
          "%s has no verdict on this answer to task \"%s\": \"%s\". Add one, and run again."
              .formatted(
                  file.getFileName(), attempt.task().id(), Text.head(attempt.answer(), 200)));
    }
    return verdict;
  }

  @Override
  public Set<String> fields() {
    return Set.of();
  }

  // The file is meant to grow between a run and its resume, so its content is no setting.
  @Override
  public Description description() {
    return Description.of(Map.of("type", "reviews", "file", file.getFileName().toString()))
        .asOpaque();
  }
}
