package dev.retake.check;

import dev.retake.agent.Description;
import dev.retake.input.Fields;
import dev.retake.input.Text;
import dev.retake.task.Task;
import java.math.BigDecimal;
import java.util.Map;
import java.util.Set;

/** Compares the number that an answer concludes with to the expected one. */
public final class NumberCheck implements BuiltInCheck {
  private final String field;
  private final BigDecimal tolerance;
  private final boolean decimalComma;

  NumberCheck(String field, BigDecimal tolerance, boolean decimalComma) {
    if (tolerance.signum() < 0) {
      throw new IllegalArgumentException("tolerance must not be negative, but was " + tolerance);
    }
    this.field = field;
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
  public CheckResult check(Attempt attempt) {
    BigDecimal expected = expected(attempt.task());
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

  private BigDecimal expected(Task task) {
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
  public void validate(Task task) {
    expected(task);
  }

  @Override
  public Set<String> fields() {
    return Set.of(field);
  }

  @Override
  public Description description() {
    return Description.of(
        Map.of(
            "type",
            "number",
            "field",
            field,
            "tolerance",
            tolerance.stripTrailingZeros().toString(),
            "decimalComma",
            String.valueOf(decimalComma)));
  }
}
