package dev.retake.check.judge;

import dev.retake.check.Check;
import dev.retake.check.CheckResult;
import dev.retake.check.Review;
import dev.retake.cost.Prices;
import dev.retake.cost.Spend;
import dev.retake.input.Secrets;
import dev.retake.input.Text;
import dev.retake.task.Tasks;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * How far a check, usually a judge, agrees with a file of labelled answers.
 *
 * @param judged the labels that the check gave a verdict on, in the file's order
 * @param errors one line for each label that it gave none on; they are in no figure
 */
public record Calibration(List<Judged> judged, List<String> errors, Spend spent) {
  public static final int DEFAULT_CONCURRENCY = 4;

  /** A label, and what the check made of the same answer. */
  public record Judged(Review label, CheckResult result) {
    public boolean agrees() {
      return label.verdict().passed() == result.passed();
    }
  }

  public Calibration {
    judged = List.copyOf(judged);
    errors = List.copyOf(errors);
  }

  /** Runs the check on each labelled answer of a file in the form of {@link Review}. */
  public static Calibration of(Check check, Tasks tasks, Path labels) {
    return of(check, tasks, labels, DEFAULT_CONCURRENCY, model -> Optional.empty());
  }

  /** With the number of calls at once, and prices for the models that state none. */
  public static Calibration of(
      Check check, Tasks tasks, Path labels, int concurrency, Prices prices) {
    return new Calibrator(check, prices).run(tasks, labels, concurrency);
  }

  public List<Judged> disagreements() {
    return judged.stream().filter(pair -> !pair.agrees()).toList();
  }

  /** The share of verdicts that match their label; empty if there are none. */
  public OptionalDouble agreement() {
    return judged.stream().mapToDouble(pair -> pair.agrees() ? 1 : 0).average();
  }

  /** Cohen's kappa; empty if labels and verdicts are all one and the same. */
  public OptionalDouble kappa() {
    double both = count(true, true);
    double neither = count(false, false);
    double lenient = count(false, true);
    double strict = count(true, false);
    double spread = (both + lenient) * (lenient + neither) + (both + strict) * (strict + neither);
    return spread == 0
        ? OptionalDouble.empty()
        : OptionalDouble.of(2 * (both * neither - lenient * strict) / spread);
  }

  private long count(boolean label, boolean verdict) {
    return judged.stream()
        .filter(pair -> pair.label.verdict().passed() == label && pair.result.passed() == verdict)
        .count();
  }

  @Override
  public String toString() {
    List<String> lines = new ArrayList<>();
    lines.add(
        "Agreement: %d of %d (%s). Cohen's kappa: %s."
            .formatted(
                judged.size() - disagreements().size(),
                judged.size(),
                figure("%.1f%%", agreement(), 100),
                figure("%.3f", kappa(), 1)));
    lines.add(
        "Passed but labelled wrong: %d. Failed but labelled right: %d. Errors: %d."
            .formatted(count(false, true), count(true, false), errors.size()));
    BigDecimal cost = spent.costUsd();
    lines.add(
        "Calls: %d. Cost: %s."
            .formatted(
                spent.calls(),
                cost == null ? "unknown" : "$" + cost.stripTrailingZeros().toPlainString()));
    for (Judged pair : disagreements()) {
      lines.add(
          "%s: task \"%s\" %s against its label"
              .formatted(
                  pair.label.origin(),
                  pair.label.task(),
                  pair.result.passed() ? "passed" : "failed"));
      lines.add("  answer: " + brief(pair.label.answer()));
      String why =
          pair.result.reasoning().isEmpty() ? pair.result.feedback() : pair.result.reasoning();
      if (!why.isEmpty()) {
        lines.add("  reason: " + brief(why));
      }
    }
    errors.forEach(error -> lines.add(brief(error)));
    return Secrets.redact(String.join("\n", lines));
  }

  private static String figure(String format, OptionalDouble value, int scale) {
    return value.isEmpty()
        ? "undefined"
        : String.format(Locale.ROOT, format, value.getAsDouble() * scale);
  }

  private static String brief(String text) {
    return Text.head(Secrets.redact(text), 400).replaceAll("[\\s\\p{Cc}]+", " ").strip();
  }
}
