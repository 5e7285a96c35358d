package dev.retake.check;

import dev.retake.input.Fields;
import dev.retake.input.Text;
import dev.retake.task.Task;
import java.math.BigDecimal;
import java.util.Map;

/** Compares the number that an answer concludes with to the expected one. */
public final class NumberCheck extends FieldCheck<BigDecimal> {

  private final BigDecimal tolerance;
  private final boolean decimalComma;

  NumberCheck(String field, BigDecimal tolerance, boolean decimalComma) {
    super(field);
    if (tolerance.signum() < 0) {
      throw new IllegalArgumentException("tolerance must not be negative, but was " + tolerance);
    }

    this.tolerance = tolerance;
    this.decimalComma = decimalComma;
  }

  static NumberCheck from(Fields spec) {
    spec.allow("type", "field", "tolerance", "decimalComma");
    BigDecimal tolerance = spec.has("tolerance") ? spec.decimal("tolerance") : BigDecimal.ZERO;
    boolean comma = spec.flag("decimalComma", false);
    return spec.valid(
        "tolerance", () -> new NumberCheck(spec.text("field", "expected"), tolerance, comma));
  }

  /** Reads this task field in place of {@code expected}. */
  public NumberCheck field(String name) {
    return new NumberCheck(name, tolerance, decimalComma);
  }

  /** The greatest absolute difference that passes. */
  public NumberCheck tolerance(double difference) {
    return new NumberCheck(field, BigDecimal.valueOf(difference), decimalComma);
  }

  /** Reads 1.234,5 where the default reads 1,234.5, in answers and in expected text. */
  public NumberCheck decimalComma() {
    return new NumberCheck(field, tolerance, true);
  }

  @Override
  CheckResult compare(BigDecimal expected, Attempt attempt) {
    // Feedback has no digits: an agent that repeats it must not give a number by accident.
    return Numerals.concluding(attempt)
        .flatMap(numeral -> Numerals.value(numeral, decimalComma))
        .map(
            value ->
                value.subtract(expected).abs().compareTo(tolerance) <= 0
                    ? CheckResult.pass()
                    : CheckResult.fail("The final number in the reply is wrong."))
        .orElseGet(
            () ->
                CheckResult.fail(
                    "The reply must end with one number, in digits, with a decimal "
                        + (decimalComma ? "comma" : "point")
                        + " if it needs one."));
  }

  @Override
  BigDecimal expected(Task task) {
    String text = task.field(field);
    boolean typed = task.value(field) instanceof Number;
    return Numerals.value(text, decimalComma && !typed)
        .orElseThrow(
            () ->
                task.error(
                    "has \"%s\" as its \"%s\", which is not a number. Write it like %s."
                        .formatted(
                            Text.head(text, 40),
                            field,
                            decimalComma ? "1234,5" : "1234.5, or set decimalComma on the check")));
  }

  @Override
  Map<String, Object> options() {
    return Map.of(
        "type",
        "number",
        "tolerance",
        tolerance.stripTrailingZeros(),
        "decimalComma",
        decimalComma);
  }
}
